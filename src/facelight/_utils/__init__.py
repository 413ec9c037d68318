"""What every package needs: types, small maths, files, threads and the ONNX runner."""
