"""Sites as releases stored them, a folder to each. docs/architecture.md says how to add one."""
