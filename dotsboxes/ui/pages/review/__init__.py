"""The page where a game is reviewed."""
