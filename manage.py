#!/usr/bin/env python
"""Run Thingsite's commands from a checkout."""

from thingsite.cli import main

if __name__ == "__main__":
    main()
