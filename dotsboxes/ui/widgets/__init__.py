"""The parts that many pages are made of."""
