"""Changes to a player that reach all through their history."""
