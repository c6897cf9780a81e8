"""The `Record` of a game, players and their ratings, and one module for each file format."""
