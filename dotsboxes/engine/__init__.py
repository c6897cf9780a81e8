"""The computer player, its protocol, and the one client of that protocol. See docs/engine.md."""
