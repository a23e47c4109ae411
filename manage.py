#!/usr/bin/env python
"""The same as the `theseus` command."""

from campaigns.service.cli import main

if __name__ == "__main__":
    main()
