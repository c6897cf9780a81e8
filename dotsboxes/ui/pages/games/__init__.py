"""The page of stored games, and bringing games into it."""
