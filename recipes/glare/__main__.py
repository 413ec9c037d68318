"""Rebuild the glare network, and then the glare cascade: `python -m recipes.glare`."""

from recipes.glare import cascade, network

if __name__ == "__main__":
    network.train()
    cascade.train()
