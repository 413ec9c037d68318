"""Each edit is a pure function from the maps of a head to gains."""
