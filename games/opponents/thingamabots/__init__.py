"""The computer player for Thing-a-ma-Bots, played the Typed way."""
