"""The page of My land."""
