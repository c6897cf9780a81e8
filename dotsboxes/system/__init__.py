"""What differs from one computer to the next.

Importing it needs only the standard library, since `tools/run.py` does so before it installs.
"""
