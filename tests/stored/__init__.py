"""Sites as releases stored them, a folder to each. See docs/contributors/architecture.md."""
