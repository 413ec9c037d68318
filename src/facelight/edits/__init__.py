"""The default methods of the edits, and the lighting that a caller asks for."""
