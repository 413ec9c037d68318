"""The methods of two papers, which the default methods do not depend on."""
