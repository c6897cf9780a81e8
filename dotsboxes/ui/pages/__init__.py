"""A folder or a file for each page of the window."""
