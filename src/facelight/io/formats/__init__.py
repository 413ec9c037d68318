"""One module for each kind of image file: what it holds, and how it is written again."""
