"""Sample players and their games, which show a newcomer the site full."""
