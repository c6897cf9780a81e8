"""The pages of a room: its door, who is in it, and watching a game."""
