"""The parts of `check_reasons.py`."""
