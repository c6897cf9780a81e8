"""A review in sentences, for the window and the terminal alike."""

from dotsboxes.i18n import _
from dotsboxes.records import words
from dotsboxes.records.record import Record
from dotsboxes.teaching import mistake_words
from dotsboxes.teaching.review import Review
from dotsboxes.teaching.voice import Voice, sentences


def why(record: Record, known: Review, step: int) -> str:
    """What there is to say about one move."""
    player = record.game.moves[step].player
    voice, margin = Voice.about(record, player), known.margin(step + 1, player)
    if step in known.verdicts:
        return mistake_words.explanation(known.verdicts[step], voice)
    if known.lost(step) is None or margin is None:
        is_tried = step in known.answers
        return _("It is too early in the game to be sure about this line.") if is_tried else ""
    return sentences("" if known.lost(step) else _("No line was better."), voice.ending(margin))


def outlook(record: Record, known: Review) -> str:
    """Of the last position, in a game that is not over."""
    step, player = len(record.game.moves), record.game.turn
    margin = known.margin(step, player)
    if record.game.is_over or margin is None or not known.is_proven(step):
        return ""
    return Voice.about(record, player).ending(margin)


def summary(record: Record, known: Review) -> str:
    step = known.turning_point
    if step is None:
        return _("No mistake was found in the moves that could be proven.")
    verdict, move = known.verdicts[step], record.game.moves[step]
    message = _("The biggest mistake was move {number}, {name}'s {line}: {what}.")
    if verdict.changes_result:
        message = _("The turning point was move {number}, {name}'s {line}: {what}.")
    name = words.name(record, record.seats[move.player])
    what = mistake_words.title(verdict).lower()
    return message.format(number=step + 1, name=name, line=move.line, what=what)


def margin_legend(record: Record) -> str:
    message = _("The number is {name}'s final margin with best play. With ~ it is an estimate.")
    return message.format(name=words.name(record, record.seats[0]))
