"""What training draws from, held on its device: rendered heads and real photos."""
