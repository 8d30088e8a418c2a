"""The site itself: settings, routes, and the server with its commands."""
