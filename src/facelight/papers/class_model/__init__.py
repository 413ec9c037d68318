"""Class models: light detection learned from one class of objects, one light an image.

After Bouganis and Brookes, "Class-based Multiple Light Detection: An Application to Faces".
Numbers in brackets are that paper's equations.
"""
