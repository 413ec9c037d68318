"""The maps of a head, and the step that carries gains from them to the full-size pixels."""
