"""Lessons, puzzles, and judging and explaining a move. See docs/teaching.md.

Nothing here searches for itself: it is handed an `Analyse`. Judging gives facts, and the
`words` modules turn facts into sentences.
"""
