"""Playing on several computers: the messages, the guest's end, and in `host/` the room's.

docs/room-protocol.md describes the messages. Nothing here is imported until a room is wanted.
"""
