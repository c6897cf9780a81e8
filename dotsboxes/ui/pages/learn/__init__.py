"""The pages of the course and of the puzzles."""
