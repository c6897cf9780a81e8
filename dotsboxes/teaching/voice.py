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
        """For places where English treats "you" and a name alike, as in "… must open it"."""
        return self.name or _("you")

    def ending(self, margin: int) -> str:
        return _("If both play their best, {outcome}.").format(outcome=self.outcome(margin))

    def outcome(self, margin: int) -> str:
        """A part of a sentence, such as "you win 7–2"."""
        ours = (self.boxes + margin) // 2
        if margin == 0:
            phrase = _("it is a draw, {score}")
        elif self.name:
            phrase = _("{name} wins {score}") if margin > 0 else _("{name} loses {score}")
        else:
            phrase = _("you win {score}") if margin > 0 else _("you lose {score}")
        return phrase.format(name=self.name, score=f"{ours}–{ours - margin}")


def boxes(count: int) -> str:
    return ngettext("{count} box", "{count} boxes", count).format(count=count)


def long_chains(count: int) -> str:
    return ngettext("{count} long chain", "{count} long chains", count).format(count=count)


def sentences(*parts: str) -> str:
    """Chinese puts no space after a full stop."""
    return " ".join(filter(None, parts)).replace("。 ", "。").replace("！ ", "！")
