"""The source of the engine's machine code, in the Python that Numba compiles.

Of the game, only the compiler imports it. `engine.native` loads the result, and needs neither
Numba nor NumPy.
"""
