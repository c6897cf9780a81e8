"""Boards away from the window: as pictures, and on paper. The window's own scene draws them."""
