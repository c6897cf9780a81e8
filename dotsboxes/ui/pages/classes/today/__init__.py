"""The Today tab, from which a teacher leads her class."""
