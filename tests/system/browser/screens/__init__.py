"""Every page and phase, reached through the services. A new one is one more `yield`."""
