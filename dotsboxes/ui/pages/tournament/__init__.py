"""The Tournaments tab of the Class page."""
