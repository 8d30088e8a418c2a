"""The package, built and installed. Its checks download, so pytest runs them only by name."""
