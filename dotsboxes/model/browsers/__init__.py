"""The children in a room's browsers. Each has a seat: all that a window knows, with no window."""
