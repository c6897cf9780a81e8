"""The teacher's Class page and its tabs."""
