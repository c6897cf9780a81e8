"""The course, the puzzles, and what each player has done of them."""
