"""A renderer of statistical heads. Lengths are centimetres, on the axes of `facelight.lighting`."""
