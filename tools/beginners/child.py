"""A simulated child, who plays better after each lesson and with practice."""

from random import Random

from dotsboxes.engine.budget import Budget
from dotsboxes.engine.player import EnginePlayer, Options
from dotsboxes.engine.simple import careful, crafty
from dotsboxes.players.levels import Rung
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.result import DRAW, LOSS, WIN, Result
from dotsboxes.rules import Game, Line, Position
from dotsboxes.rules.chains import ChainFinder, captures, safe_lines
from dotsboxes.rules.ending import Ending
from dotsboxes.teaching.course.lessons import Lesson
from dotsboxes.teaching.course.path import Bout
from dotsboxes.teaching.knowledge import Concept

STRENGTHS = {"slow": 0.5, "usual": 0.3, "quick": 0.1}  # the chance of forgetting a new idea

# Each of these gives the child a better way to choose a line.
_IDEAS = (Concept.SAFE_LINE, Concept.CHAIN, Concept.CONTROL, Concept.CHAIN_RULE)
_PRACTICE = 0.9  # what a game leaves of the chance of forgetting
_NEVER_LEARNED = 0.3  # of that chance, however long the child practises
_SEES_A_BOX = 0.9
_DRAGON_NODES = 150_000  # in place of its time, so that a seed gives the same games anywhere


class Child:
    def __init__(self, strength: str, seed: int, engine: EnginePlayer) -> None:
        self.results: list[Result] = []
        self._forgets = STRENGTHS[strength]
        self._dice = Random(f"{strength} {seed}")
        self._engine = engine
        self._learned_at: dict[Concept, int] = {}  # after so many games

    def take(self, lesson: Lesson) -> None:
        for idea in lesson.teaches:
            self._learned_at.setdefault(idea, len(self.results))

    def play(self, bout: Bout) -> bool:
        """Plays one game, with no hint and no undo, and says whether the child won."""
        game = Game.new(bout.start)
        self._engine.forget()
        while not game.is_over and 2 * max(game.score) <= len(game.grid.boxes):
            position = game.position
            is_mine = game.turn == bout.side
            game = game.play(self._choose(position) if is_mine else self._ask(bout.rung, position))
        lead = game.score[bout.side] - game.score[bout.side.other]
        points = WIN if lead > 0 else LOSS if lead else DRAW
        rival = Occupant.at(bout.rung)
        self.results.append(
            Result(
                "", len(self.results), str(bout.grid), rival, "", None, points, Ending.BOARD, False
            )
        )
        return points == WIN

    def _choose(self, position: Position) -> Line:
        """Uses the best idea that the child knows and remembers at this move."""
        dice = self._dice
        match next((idea for idea in reversed(_IDEAS) if self._remembers(idea)), None):
            case Concept.CHAIN_RULE:
                return self._ask(Rung(4), position)
            case Concept.CONTROL:
                return crafty(position, dice)
            case Concept.CHAIN if not captures(position) and not safe_lines(position):
                return min(ChainFinder(position).chains(), key=lambda each: len(each.boxes)).opening
            case Concept.CHAIN | Concept.SAFE_LINE:
                return careful(position, dice)
        sees = dice.random() < _SEES_A_BOX
        return dice.choice((sees and captures(position)) or position.open_lines)

    def _remembers(self, idea: Concept) -> bool:
        if idea not in self._learned_at:
            return False
        left = max(_NEVER_LEARNED, _PRACTICE ** (len(self.results) - self._learned_at[idea]))
        return self._dice.random() >= self._forgets * left

    def _ask(self, rung: Rung, position: Position) -> Line:
        options = Options(rung, threads=1, hash=4, seed=self._dice.getrandbits(30))
        self._engine.get_ready(options, lambda: None)
        line = self._engine.choose(position, options, Budget(nodes=_DRAGON_NODES)).line
        assert line
        return line
