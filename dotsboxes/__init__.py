"""Dots and Boxes (围地盘). The public Python interface is `dotsboxes.api` and `.rules`."""

__version__ = "0.3.0"
