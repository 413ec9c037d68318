"""Image files, arrays and colour."""
