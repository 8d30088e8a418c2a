"""Thing-a-ma-Bots: name the robots, and be first to remember."""
