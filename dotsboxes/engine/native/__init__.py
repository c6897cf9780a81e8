"""The engine's machine code: where it comes from, how it is called, and the memory it works on."""
