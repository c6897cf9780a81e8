"""The engine's threads, and the queue of questions for it."""
