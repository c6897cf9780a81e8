"""The room's end. `server.py` has the sockets, and the rest knows nothing of them."""
