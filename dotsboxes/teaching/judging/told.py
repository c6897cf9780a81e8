"""Picks the parts of a contrast that are told, so that its words and its marks agree."""

from dotsboxes.rules import Box, Line, Player
from dotsboxes.teaching.judging.contrast import Contrast
from dotsboxes.teaching.judging.cuts import Cut, only_in
from dotsboxes.teaching.judging.mistake_kinds import Mistake
from dotsboxes.teaching.judging.playout import OpenedChain


def told_cut(found: Contrast) -> Cut | None:
    is_forgone = found.kind is Mistake.CONTROL and found.holders[0] == found.worse.start.turn
    return found.cut if found.is_of_long_chains and not is_forgone else None


def told_grown(found: Contrast) -> OpenedChain | None:
    return None if told_cut(found) or found.kind is Mistake.CONTROL else found.grown


def told_line(found: Contrast) -> tuple[Line, Player] | None:
    """Returns the line that the words name besides the two, and who draws it."""
    us = found.worse.start.turn
    if cut := told_cut(found):
        return cut.line, cut.player
    if told_grown(found):
        return found.better.lines[0], us
    changed = only_in(found.worse, found.better) + only_in(found.better, found.worse)
    sides = {side for each in changed for box in each.boxes for side in box.sides}
    is_told = found.is_of_long_chains and found.reply in sides
    return (found.reply, us.other) if found.reply and is_told else None


def told_chains(found: Contrast) -> list[OpenedChain]:
    """Returns the opened chains that the words are about."""
    worse, better = found.worse, found.better
    if grown := told_grown(found):
        return [grown]
    match found.kind:
        case Mistake.SAFE_COUNT | Mistake.VAIN_SACRIFICE:
            return worse.opened[:1]
        case Mistake.LAST_SHORT_CHAIN | Mistake.FIRST_SHORT_CHAIN:
            return worse.in_turn or worse.short
        case Mistake.SHORT_CHAIN_SIZE:
            return [now for now, _instead in found.resized[:1]]
        case Mistake.SHORT_CHAIN_COUNT:
            return worse.in_turn or better.in_turn
        case Mistake.MUST_SACRIFICE:
            return worse.sacrifices(worse.start.turn)
        case Mistake.SPARES_SACRIFICE:
            return better.sacrifices(worse.start.turn.other)
        case Mistake.SHORT_CHAINS:
            return worse.short or better.short
    return worse.ending or worse.opened


def told_boxes(found: Contrast) -> tuple[Box, ...]:
    """Returns the boxes to look at: those of the chain that is cut, or else of `told_chains`."""
    opened = [cut.whole] if (cut := told_cut(found)) else told_chains(found)
    return tuple(sorted({box for each in opened for box in each.boxes}))
