"""Real servers that are killed, cut off or stopped while people play on them."""
