"""What image files hold besides their pixels, whatever their format."""
