"""The HTML that sockets carry. Its templates are Jinja's, which are several times as fast."""
