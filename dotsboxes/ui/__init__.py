"""The window. It draws what `model` holds, and passes on what the player does."""
