"""The games, and all that the site remembers of them."""
