"""Álvarez Morales et al.: a cascade finds windows of glare, and a table lowers them."""
