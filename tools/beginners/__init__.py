"""Simulated beginners, who play the path and the suggested games."""
