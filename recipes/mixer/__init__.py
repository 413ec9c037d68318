"""Training photos, mixed from layers of light. All works on batches, on any PyTorch device.

Images are (n, channels, height, width) in linear light. Nothing here reads a value back from the
device, so that a whole training step can be replayed as one CUDA graph.
"""
