"""The list of stored games, and games going to and from files."""
