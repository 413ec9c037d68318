"""Rebuild the glare cascade: `python -m recipes.glare`."""

from recipes.glare import cascade

if __name__ == "__main__":
    cascade.train()
