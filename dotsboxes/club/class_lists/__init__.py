"""Finds the pupils' names in a list as a school keeps it. Begin at `reading.py`."""
