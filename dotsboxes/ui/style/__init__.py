"""Colours, sizes, symbols and faces."""
