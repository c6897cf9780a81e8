"""Who is being spoken to, and about whom."""

from dataclasses import dataclass

from dotsboxes.i18n import _, ngettext
from dotsboxes.records import words
from dotsboxes.records.record import Record
from dotsboxes.rules import Player


@dataclass(frozen=True)
class Voice:
    rival: str
    boxes: int  # on the board
    name: str = ""  # of the player, who is "you" without one

    @classmethod
    def to(cls, record: Record, player: Player) -> "Voice":
        return cls(words.name(record, record.seats[player.other]), len(record.game.grid.boxes))

    @classmethod
    def about(cls, record: Record, player: Player) -> "Voice":
        rival, name = (words.name(record, record.seats[each]) for each in (player.other, player))
        return cls(rival, len(record.game.grid.boxes), name)

    @property
    def who(self) -> str:
        """Names the player where English treats "you" and a name alike: "… must open it"."""
        return self.name or _("you")

    def ending(self, margin: int) -> str:
        return _("Now {outcome}.").format(outcome=self.outcome(margin))

    def outcome(self, margin: int) -> str:
        """Returns a clause such as "you can win 7–2", which holds whatever the loser does."""
        phrase = _("{name} can win {score}") if margin else _("it can be a draw, {score}")
        winner = self.who if margin > 0 else self.rival
        return phrase.format(name=winner, score=self.score(margin))

    def score(self, margin: int) -> str:
        """Gives the final score, with the winner's boxes first."""
        most = (self.boxes + abs(margin)) // 2
        return words.scoreline(most, self.boxes - most)


def boxes(count: int) -> str:
    return ngettext("{count} box", "{count} boxes", count).format(count=count)


def sentences(*parts: str) -> str:
    """Joins the parts that are not empty. Chinese gets no space after a full stop."""
    return " ".join(filter(None, parts)).replace("。 ", "。").replace("！ ", "！")
