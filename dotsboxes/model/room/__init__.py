"""This window in a room, as a guest or as its host. Only `entrance.py` is loaded at the start."""
