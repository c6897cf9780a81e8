"""All that has been worked out about the positions of a game and of its variations."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from dotsboxes.engine import book
from dotsboxes.engine.answer import EngineAnswer, Lines, names_winner
from dotsboxes.engine.pacing import is_chance_checked
from dotsboxes.rules import Line, Position
from dotsboxes.teaching.judging.judge import Verdict
from dotsboxes.teaching.review.standing import Standing, Swing

OWN_MARGIN: Lines = "one"  # the kind of question that is about a position itself
_UNKNOWN = Standing()


@lru_cache(1024)
def may_guess(position: Position) -> bool:
    """A guessed figure is shown only where it has been checked, and no book has the proof."""
    return not book.covers(position.grid) and is_chance_checked(position)


@dataclass
class Findings:
    """What one position proves is passed on to its neighbours. It belongs to one thread.

    Its fields have every guess, and its methods give only those that may be shown.
    """

    standings: dict[Position, Standing] = field(default_factory=dict)  # for the player to move
    favourites: dict[Position, Line] = field(default_factory=dict)
    best_play: dict[Position, tuple[Line, ...]] = field(default_factory=dict)  # to the end
    nimbers: dict[Position, dict[Line, int]] = field(default_factory=dict)
    verdicts: dict[tuple[Position, Line], Verdict] = field(default_factory=dict)
    # The seconds that each kind of question has been given, so that it is not asked again.
    allowed: dict[tuple[Position, str], float] = field(default_factory=dict)

    def standing(self, position: Position) -> Standing:
        known = self._known(position)
        is_fit = known.is_exact or known == _UNKNOWN or may_guess(position)
        return known if is_fit else known.without_guesses

    def is_exact(self, position: Position) -> bool:
        return self._known(position).is_exact

    def was_tried(self, position: Position) -> bool:
        return self._known(position).chance is not None

    def swing(self, position: Position, line: Line, following: Position) -> Swing:
        after = _seen_from(position, following, self.standing(following))
        return Swing(self.standing(position), after, self.favourites.get(position) == line)

    def values(self, position: Position) -> dict[Line, Standing]:
        """Values the open lines that may show a figure, best first."""
        ranked = self.ranked(position)
        return {line: value for line, value in ranked.items() if value.chance is not None}

    def ranked(self, position: Position) -> dict[Line, Standing]:
        """Lists the lines of which anything can be said, best first. None beats its position."""
        now, favourite, found = self._known(position), self.favourite(position), {}
        for line in position.open_lines:
            value = self._after(position, position.play(line))
            if value.chance is not None and now.chance is not None:
                chance = now.chance if line == favourite else min(value.chance, now.chance)
                value = value._replace(chance=chance)
            if value.is_exact or (value.chance is not None and not book.covers(position.grid)):
                found[line] = value.within(high=now.high)
        order = sorted(found, key=lambda line: (line != favourite, *_badness(found[line])))
        return {k: found[k] if may_guess(position) else found[k].without_guesses for k in order}

    def favourite(self, position: Position) -> Line | None:
        """Returns the line that looks best, provided that it keeps whatever is proven.

        On a board of the book's, it must be proven to be a best line or to win.
        """
        known = self._known(position)
        is_open = not known.is_exact and known.low <= 0
        return None if is_open and book.covers(position.grid) else self._sound_favourite(position)

    def add(self, position: Position, answer: EngineAnswer) -> None:
        """A guess never undoes a proof, in whichever order they come."""
        found = _standing(position, answer.margin, answer.chance, answer.is_proven)
        self._learn(position, found)
        if answer.line:  # The engine's own line gets all that it has proven.
            following = position.play(answer.line)
            self._learn(following, _seen_from(position, following, Standing(low=found.low)))
            if not self._has_sure_line(position):
                self.favourites[position] = answer.line
            self._pass_down(position, following)
        for line, margin in (answer.estimates | answer.values).items():
            following, chance = position.play(line), answer.chances.get(line)
            news = _standing(position, margin, chance, is_proven=line in answer.values)
            if news.result is not None or (following, OWN_MARGIN) not in self.allowed:
                self._learn(following, _seen_from(position, following, news))
            self._pass_up(position, line, following)

    def add_best_play(self, positions: Sequence[Position], lines: Sequence[Line]) -> None:
        """Records best play from a proven position to the end, at one margin throughout."""
        start = positions[0]
        for count, position in enumerate(positions[:-1]):
            self._learn(position, _seen_from(start, position, self._known(start)))
            self.best_play.setdefault(position, tuple(lines[count:]))
            self.favourites[position] = self.best_play[position][0]

    def link(
        self, positions: Sequence[Position], lines: Sequence[Line], is_sure: Sequence[bool]
    ) -> None:
        """Passes bounds up and down a line of play. A move that `is_sure` cannot be wrong."""
        moves = list(zip(positions, lines, positions[1:], is_sure, strict=False))
        for position, line, following, cannot_be_wrong in reversed(moves):
            if cannot_be_wrong:
                self._learn(position, self._after(position, following))
                self.favourites[position] = line
            self._pass_up(position, line, following)
        for position, _line, following, cannot_be_wrong in moves:
            self._pass_down(position, following)
            if cannot_be_wrong:
                least = Standing(low=self._known(position).low)
                self._learn(following, _seen_from(position, following, least))

    def _known(self, position: Position) -> Standing:
        if position.is_over:
            return Standing.exactly(position.lead)
        return self.standings.get(position, _UNKNOWN)

    def _after(self, position: Position, following: Position) -> Standing:
        """Returns what is known of `following`, for the player who moved there."""
        return _seen_from(position, following, self._known(following))

    def _sound_favourite(self, position: Position) -> Line | None:
        line, known = self.favourites.get(position), self._known(position)
        if not line or not (known.is_exact or known.low >= 0):
            return line
        low = self._after(position, position.play(line)).low
        return line if low == known.low or (low > 0 and not known.is_exact) else None

    def _has_sure_line(self, position: Position) -> bool:
        known = self._known(position)
        return (known.is_exact or known.low >= 0) and self._sound_favourite(position) is not None

    def _pass_up(self, position: Position, line: Line, following: Position) -> None:
        """A position is at least as good as any of its moves."""
        low, known = self._after(position, following).low, self._known(position)
        if low > known.low:
            self.standings[position] = known = known.within(low=low)
        is_sure = low == known.low and (known.is_exact or low >= 0)
        if is_sure and not self._has_sure_line(position):
            self.favourites[position] = line

    def _pass_down(self, position: Position, following: Position) -> None:
        """No move is better than its position."""
        most = Standing(high=self._known(position).high)
        self._learn(following, _seen_from(position, following, most))

    def _learn(self, position: Position, news: Standing) -> None:
        known = self._known(position)
        if not known.is_exact and news != _UNKNOWN:
            guess = known if news.chance is None else news
            self.standings[position] = guess.within(known.low, known.high).within(*news[:2])


def _badness(standing: Standing) -> tuple[int, int]:
    return -(standing.chance or 0), -(standing.margin or 0)


def _seen_from(one: Position, other: Position, standing: Standing) -> Standing:
    return standing if one.turn == other.turn else standing.for_opponent


def _standing(
    position: Position, margin: int | None, chance: int | None, is_proven: bool
) -> Standing:
    if is_proven and margin is not None:
        return Standing.exactly(margin)
    least = 2 - len(position.grid.boxes) % 2
    guess = Standing(margin=margin, chance=chance)
    if names_winner(chance):
        return guess.within(low=least) if chance else guess.within(high=-least)
    return guess
