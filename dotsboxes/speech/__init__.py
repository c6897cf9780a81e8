"""What a voice is given to say, and which voice. Nothing here makes a sound."""
