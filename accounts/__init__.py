"""Users and guests, sign-up and log-in. Knows nothing of games."""
