"""Uncle reading his words aloud."""
