"""Looking into a position: hints, review, playing a line out, and setting one up."""
