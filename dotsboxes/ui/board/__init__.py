"""The one board widget: a scene drawn from a `BoardModel`, and the ways to draw a line on it."""
