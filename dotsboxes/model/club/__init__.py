"""The state of a teacher's pages: classes, tournaments and puzzle sets."""
