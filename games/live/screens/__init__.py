"""Views of the parts of a night that belong to no game."""
