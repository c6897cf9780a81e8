"""A teacher's classes, tournaments and puzzle sets."""
