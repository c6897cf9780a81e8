"""The hot code, compiled by Numba. Only the engine's own process imports it."""
