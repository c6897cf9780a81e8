"""The steps of `train.py`. They call the engine's own compiled source, built for this processor."""
