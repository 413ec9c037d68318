"""Is a face lit well enough for an ID photo?"""
