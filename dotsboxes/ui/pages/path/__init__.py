"""The page of the path, which leads through lessons, practice and matches."""
