"""The few kind words that a character says, and the face that it makes. Both follow the game."""

import itertools
from enum import Enum, StrEnum, auto

from dotsboxes.i18n import N_, _
from dotsboxes.records.outcome import has_over_half
from dotsboxes.records.record import Record
from dotsboxes.rules import Game, Player
from dotsboxes.teaching.judging.analysis import hands_back
from dotsboxes.teaching.voice import boxes

_MANY = 3  # boxes in one turn


class Mood(StrEnum):
    """Each face in assets/faces has a group for each of these."""

    CALM = auto()
    THOUGHTFUL = auto()
    PLEASED = auto()
    SURPRISED = auto()
    SORRY = auto()
    CHEERING = auto()


class _Occasion(Enum):
    START = auto()
    LOST_MANY = auto()
    TOOK_MANY = auto()
    WAS_TRICKED = auto()
    LOST = auto()
    WON = auto()  # or drew
    TOOK_FEW = auto()
    PLAYED_THE_TRICK = auto()


_SAYINGS = {  # by level, in the order of the occasions
    1: (
        N_("Peep! I am new at this. Let's play!"),
        N_("Peep! So many boxes!"),
        N_("Oh! Are those all mine?"),
        N_("For me? Thank you! Oh, wait…"),
        N_("Peep! You are really good!"),
        N_("That was fun! Again?"),
        N_("Peep! That is mine!"),
        N_("Peep! I left some for you."),
    ),
    2: (
        N_("Hello! I look before I hop."),
        N_("You are quicker than I am!"),
        N_("Hop, hop, hop!"),
        N_("You left those for me? Uh-oh."),
        N_("My ears stood up! Well played."),
        N_("Good game! Shall we hop in again?"),
        N_("A little nibble for me!"),
        N_("These are yours. I will hop past."),
    ),
    3: (
        N_("I know a little trick. Do you?"),
        N_("Nicely done, my friend."),
        N_("Ah, just what I was waiting for."),
        N_("Hey, that is my trick!"),
        N_("You out-foxed the Fox!"),
        N_("That was fun, my friend. Another one?"),
        N_("I will have that, thank you."),
        N_("A little present for you, my friend."),
    ),
    4: (
        N_("Hoo! Take all the time you need."),
        N_("Hoo! What a lot of boxes."),
        N_("Slow and steady."),
        N_("A gift? Let me think about that."),
        N_("Hoo! I learned something today."),
        N_("Every game teaches us something."),
        N_("Hoo! Every box counts."),
        N_("Hoo! It can be wise to share."),
    ),
    5: (
        N_("Grr! I mean, hello. Ready?"),
        N_("What a pounce!"),
        N_("My turn to pounce!"),
        N_("Grr! Is this a trap?"),
        N_("You have earned your stripes!"),
        N_("You are brave. Come back soon!"),
        N_("Grr! Just a snack."),
        N_("Take those. A tiger can wait."),
    ),
    6: (
        N_("Welcome, ranger. Show me what you know."),
        N_("A fine catch, ranger."),
        N_("These go to my cave."),
        N_("You know the old secret, I see."),
        N_("I bow to you, great ranger!"),
        N_("Thank you for the game, ranger."),
        N_("A little more treasure."),
        N_("I leave these to you, ranger."),
    ),
}


_MOODS = {
    _Occasion.LOST_MANY: Mood.SORRY,
    _Occasion.TOOK_MANY: Mood.CHEERING,
    _Occasion.WAS_TRICKED: Mood.SURPRISED,
    _Occasion.LOST: Mood.SORRY,
    _Occasion.TOOK_FEW: Mood.PLEASED,
    _Occasion.PLAYED_THE_TRICK: Mood.PLEASED,
}


def mood(record: Record, player: Player) -> Mood:
    """Gives the face of whoever plays this side, or of Uncle when he feels with them."""
    occasion = _occasion(record, player)
    if occasion is _Occasion.WON:
        return Mood.CHEERING if record.winner == player else Mood.PLEASED
    if occasion and occasion in _MOODS:
        return _MOODS[occasion]
    return Mood.THOUGHTFUL if record.game.turn == player else Mood.CALM


def saying(record: Record, player: Player) -> str:
    """Returns what the character on this side says, which is usually nothing."""
    level, occasion = record.seats[player].level, _occasion(record, player)
    return _(_SAYINGS[level][list(_Occasion).index(occasion)]) if level and occasion else ""


def comfort(record: Record, player: Player) -> str:
    """Gives Uncle one true sentence for whoever lost. It needs no analysis."""
    game = record.game
    ours, theirs = game.score[player], game.score[player.other]
    run = max(
        (sum(len(m.boxes) for m in turn) for turn in game.turns if turn[0].player == player),
        default=0,
    )
    if game.is_over and theirs - ours == 1 and _was_open_until_the_last_turn(game):
        return _("So close! With one more box, you would have won.")
    if run >= _MANY:
        return _("You took {boxes} in one turn!").format(boxes=boxes(run))
    if won := ours - game.start.score[player]:
        return _("You won {boxes}. That is a start!").format(boxes=boxes(won))
    if game.is_over:
        return _("You played to the very end, as a ranger does.")
    return _("The next game is a new chance.")


def _was_open_until_the_last_turn(game: Game) -> bool:
    return bool(game.moves) and has_over_half(game.until(-len(game.turns[-1]))) is None


def _occasion(record: Record, player: Player) -> _Occasion | None:
    game = record.game
    if outcome := record.outcome:
        return _Occasion.LOST if outcome.winner == player.other else _Occasion.WON
    if len(game.moves) < 2:
        return _Occasion.START
    if not any(game.score):
        return None
    last = game.moves[-1]
    is_ours, beside = last.player == player, game.grid.boxes_beside(last.line)
    is_gift = not last.boxes and any(game.position.sides_drawn(box) == 3 for box in beside)
    if is_gift and hands_back(game.until(-1).position, last.line):
        return _Occasion.PLAYED_THE_TRICK if is_ours else _Occasion.WAS_TRICKED
    turn = itertools.takewhile(lambda move: move.player == last.player, reversed(game.moves))
    taken = sum(len(move.boxes) for move in turn)
    if taken >= _MANY:
        return _Occasion.TOOK_MANY if is_ours else _Occasion.LOST_MANY
    return _Occasion.TOOK_FEW if taken and is_ours else None
