"""What `tools/page.py` makes for the page, and the settings of its checkers."""
