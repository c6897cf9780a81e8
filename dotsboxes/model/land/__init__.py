"""My land, and telling of the stars that enclose it."""
