"""The pages of a lesson, of the puzzles, and of Uncle's story."""
