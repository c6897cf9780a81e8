"""A teacher's classes, tournaments and puzzle sets. See docs/classroom.md."""
