"""What the rules refuse. Each message is a sentence fit to show to a player."""


class RulesError(ValueError):
    """A size, a line or a position that the game does not have."""


class NotationError(RulesError):
    """Text that cannot be read as a dot, a line or a size."""


class IllegalMoveError(RulesError):
    """A line that can be read, but not drawn here."""
