"""Levels 4 to 6: plain Python that decides what to ask the machine code, and for how long."""
