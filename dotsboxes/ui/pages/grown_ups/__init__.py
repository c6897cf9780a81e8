"""The page behind the door for parents and teachers."""
