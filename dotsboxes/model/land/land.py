"""The learner's land: choosing a plot, putting a thing on it, and moving what stands there."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from dotsboxes.i18n import _, ngettext, speaking
from dotsboxes.model.land.screen import Field, LandScreen, Plot, ThingChoice, room_for
from dotsboxes.model.screens.activity import Viewer
from dotsboxes.model.screens.card import Action, CardMessage, Face
from dotsboxes.players import land
from dotsboxes.players.land import Piece
from dotsboxes.players.levels import CHARACTERS, level_name
from dotsboxes.players.things import THINGS, things_for
from dotsboxes.storage.land import LandStore
from dotsboxes.teaching.course.ranks import rank_for, share_of_ranks
from dotsboxes.teaching.sayings import Mood


class Land(QObject):
    """A plot and a thing are tapped in either order. Taps on two plots move a thing."""

    changed = Signal()
    placed = Signal(int)  # Something has come to stand on this plot.
    refused = Signal()

    def __init__(self, viewer: Viewer, store: LandStore, go_on: Callable[[], object]) -> None:
        super().__init__()
        self.go_on = go_on  # along the path
        self._viewer = viewer
        self._progress = viewer.progress
        self._store = store
        self._standing: dict[int, Piece] = {}
        self._chosen: int | None = None
        self._was_tapped = False  # The player chose that plot, and not `reload`.
        self._in_hand = ""  # a thing that waits for its plot
        self._asked_about = ""  # a character who waits, or a thing that cannot be put down now

    @property
    def has_empty_plot(self) -> bool:
        count = land.plot_count(self._progress.stars)
        return count > 0 and len(self._store.of(self._progress.owner)) < count

    def reload(self) -> None:
        """Reads the land again, and chooses its first empty plot."""
        self._standing, self._asked_about = self._store.of(self._progress.owner), ""
        self._chosen, self._was_tapped, self._in_hand = next(iter(self._empty), None), False, ""
        self.changed.emit()

    def tap(self, plot: int) -> None:
        if self._in_hand:
            self.drop(self._in_hand, plot)
        elif self._chosen == plot and plot in self._standing:
            self.reload()
        elif self._chosen is not None and self._chosen in self._standing:
            self.move(self._chosen, plot)
        elif plot in range(land.plot_count(self._progress.stars)):
            self._chosen, self._was_tapped, self._asked_about = plot, True, ""
            self.changed.emit()

    def pick(self, thing: str) -> None:
        """Where it could go on several plots, it waits for a tap on one, or to be picked again."""
        stars = self._progress.stars
        if self._was_tapped or len(self._empty) == 1 or not self._has(thing) or not stars:
            self.put(thing)
        elif thing != self._in_hand:
            self._chosen, self._in_hand, self._asked_about = None, thing, ""
            self.changed.emit()
        elif self._empty:
            self.drop(thing, self._empty[0])
        else:
            self.reload()

    def drop(self, thing: str, plot: int) -> None:
        if plot in range(land.plot_count(self._progress.stars)):
            self._chosen, self._was_tapped, self._in_hand = plot, True, ""
            self.put(thing)

    def move(self, start: int, end: int) -> None:
        piece = self._standing.get(start)
        if piece and end != start and end in range(land.plot_count(self._progress.stars)):
            self._store.move(self._progress.owner, piece.id, end)
            self.reload()
            self.placed.emit(end)

    def put(self, thing: str) -> None:
        """Puts it on the chosen plot, in place of any thing there. A character always stays."""
        plot, piece = self._chosen, self._held
        is_character = piece and piece.thing in CHARACTERS
        if plot is None or is_character or not self._has(thing):
            self.ask_about(thing)
            self.refused.emit()
            return
        if piece:
            self._store.replace(self._progress.owner, piece.id, thing)
        else:
            self._store.build(self._progress.owner, thing, plot)
        self.reload()
        self.placed.emit(plot)

    def ask_about(self, name: str) -> None:
        """Has Uncle say what a character or a thing is waiting for."""
        self._asked_about = name
        self.changed.emit()

    @property
    def screen(self) -> LandScreen:
        stars = len(self._progress.stars)
        rank = rank_for(stars)
        with speaking(self._viewer.language()):
            field, count = self._field(), ngettext("{count} star", "{count} stars", stars)
            neighbour = field.waiting[0] if field.waiting else None
            return LandScreen(
                field,
                self._chosen,
                self._in_hand,
                self._card(),
                self._things(),
                stars,
                f"{rank.label} · {count.format(count=stars)}",
                share_of_ranks(stars),
                Face(neighbour.thing) if neighbour else None,
                neighbour.label if neighbour else "",
            )

    @property
    def _held(self) -> Piece | None:
        return None if self._chosen is None else self._standing.get(self._chosen)

    @property
    def _empty(self) -> list[int]:
        plots = range(land.plot_count(self._progress.stars))
        return [plot for plot in plots if plot not in self._standing]

    def _has(self, thing: str) -> bool:
        return thing in things_for(len(self._progress.stars))

    def _field(self) -> Field:
        stars = self._progress.stars
        count, earned = land.plot_count(stars), land.plots_for_stars(len(stars))
        *cells, next_plot = land.cells(count + 1)
        things = [self._standing[n].thing if n in self._standing else "" for n in range(count)]
        plots = (Plot(cell, e, _label(e)) for cell, e in zip(cells, things, strict=True))
        columns, rows, outside = room_for(count)
        waiting = (
            Plot(cell, name, _invitation(name))
            for cell, name in zip(outside, CHARACTERS, strict=True)
            if name not in land.residents(stars)
        )
        last, goal = land.stars_for_plots(earned), land.stars_for_plots(earned + 1)
        fenced = (len(stars) - last) / (goal - last)
        return Field(columns, rows, tuple(plots), next_plot, fenced, tuple(waiting))

    def _things(self) -> tuple[ThingChoice, ...]:
        """Lists those that the player has, and the one that comes next."""
        had, held = things_for(len(self._progress.stars)), self._held
        return tuple(
            ThingChoice(
                name,
                _label(name),
                0 if name in had else THINGS[name].stars,
                name == (held.thing if held else self._in_hand),
            )
            for name in list(THINGS)[: len(had) + 1]
        )

    def _card(self) -> CardMessage:
        title, body, mood = self._words()
        onward = Action("continue", _("Keep learning"), picture="flag")
        return CardMessage("", title, body, onward, face=Face.of_uncle(mood), is_spoken=True)

    def _words(self) -> tuple[str, str, Mood]:
        stars, asked, held = len(self._progress.stars), self._asked_about, self._held
        if asked in CHARACTERS:
            return _label(asked), _invitation(asked), Mood.CALM
        if asked and (missing := THINGS[asked].stars - stars) > 0:
            words = ngettext(
                "{count} more star, and it is yours.",
                "{count} more stars, and it is yours.",
                missing,
            )
            return _label(asked), words.format(count=missing), Mood.CALM
        if not stars:
            return _("This is your land."), _("Finish a game or a lesson to get a plot."), Mood.CALM
        if held and held.thing in CHARACTERS:
            title = _("{name} lives here!").format(name=_label(held.thing))
            return title, _("Tap another plot to move it."), Mood.PLEASED
        if held:
            return _label(held.thing), _("Tap another plot, or pick a new thing."), Mood.CALM
        if self._in_hand:
            return _label(self._in_hand), _("Tap the plot where it should go."), Mood.CALM
        if newcomers := [each.thing for each in self._standing.values() if each.is_newcomer]:
            title = _("{name} has moved in!").format(name=_label(newcomers[-1]))
            return title, _("What will you put here?") if self._empty else "", Mood.CHEERING
        if self._chosen is not None:
            return _("A new plot!"), _("What will you put here?"), Mood.PLEASED
        missing = land.stars_for_plots(land.plots_for_stars(stars) + 1) - stars
        words = ngettext(
            "{count} more star makes a new plot.", "{count} more stars make a new plot.", missing
        )
        return _("What a lovely land!"), words.format(count=missing), Mood.PLEASED


def _label(thing: str) -> str:
    if thing in CHARACTERS:
        return level_name(CHARACTERS.index(thing) + 1)
    return _(THINGS[thing].name) if thing else _("An empty plot")


def _invitation(character: str) -> str:
    return _("Beat {name}, and it moves in.").format(name=_label(character))
