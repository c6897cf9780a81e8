"""What differs from one computer to the next. Standard library only: `tools/run.py` uses it."""
