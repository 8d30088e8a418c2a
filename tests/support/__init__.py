"""The drivers and plugins that tests of every feature share."""
