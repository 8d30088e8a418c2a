"""The pictures in docs/images/, taken of a real server."""
