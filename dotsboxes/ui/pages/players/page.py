"""The list of players, and the chosen one's lessons, rating and record."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem

from dotsboxes.i18n import N_, _
from dotsboxes.model.play.seating import Seating
from dotsboxes.players.levels import level_name
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.profile import Profile
from dotsboxes.players.progress import Kind
from dotsboxes.players.rating import rating_history
from dotsboxes.players.result import Result, Tally
from dotsboxes.records import words
from dotsboxes.records.record import Colour
from dotsboxes.storage.saved_game import place_in_a_room
from dotsboxes.teaching.course.lessons import course
from dotsboxes.teaching.puzzles.built_in import puzzles
from dotsboxes.ui.dialogs.profile import ProfileDialog
from dotsboxes.ui.dialogs.question import Choice, ask
from dotsboxes.ui.pages.base import LazyPage
from dotsboxes.ui.pages.players.graph import RatingGraph
from dotsboxes.ui.style import icons
from dotsboxes.ui.style.faces import level_icon
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import (
    button,
    column,
    holding,
    label,
    literal,
    row,
    show_dialog,
    translated,
    translated_button,
)


class PlayerActions(NamedTuple):
    seat: Callable[[Occupant], object]  # as the one who is playing
    export: Callable[[Profile], object]
    add_from_file: Callable[[], object]
    show_tournaments: Callable[[], object]


class PlayersPage(LazyPage):
    def __init__(self, look: Look, seating: Seating, actions: PlayerActions) -> None:
        super().__init__()
        self._look, self._seating, self._actions = look, seating, actions
        self._players = self.undoable = players = seating.players
        self._preferences = preferences = seating.preferences
        self._chosen_id = ""
        self._known_ids: set[str] = set()
        self.list, self.opponents = QListWidget(), QListWidget()
        for view in (self.list, self.opponents):
            view.setObjectName("moves")
        self.graph = RatingGraph(look)
        self._name, self._done = label(style="title", wrap=False), label(wrap=False)
        self._name.setMinimumWidth(1)
        self._rating = label(style="faint")
        self._numbers = translated(QCheckBox(), N_("Show the number"))
        self._undo = button("", players.undo, "offer")
        self._side = holding(
            column(
                self.list,
                self._undo,
                translated_button(N_("Add someone"), lambda: self._edit(None)),
                translated_button(N_("Add from a file…"), actions.add_from_file),
                translated_button(N_("Tournaments"), actions.show_tournaments),
                spacing=6,
            )
        )
        rating = row(self._rating, self._numbers, stretch=[1])
        buttons = row(
            translated_button(N_("Change name or symbol"), lambda: self._edit(self.chosen)),
            translated_button(N_("Export…"), lambda: actions.export(self.chosen)),
            None,
            translated_button(N_("Delete"), self._confirm_delete),
            spacing=6,
        )
        heading = row(self._name, None, self._done)
        details = column(
            heading, self.graph, rating, self.opponents, buttons, spacing=6, stretch=[0, 1, 0, 1]
        )
        self.setLayout(row(self._side, details, spacing=16))
        self.setFocusProxy(self.list)
        self.list.currentRowChanged.connect(lambda row: self._choose(players.profiles[row].id))
        self._numbers.clicked.connect(
            lambda on: preferences.apply(replace(preferences.settings, shows_rating=on))
        )
        self.refresh_on(players.changed, preferences.changed, look.changed)

    @property
    def chosen(self) -> Profile:
        players = self._players
        return players.find(self._chosen_id) or self._seating.learner or players.profiles[0]

    def refresh(self) -> None:
        look, profiles = self._look, self._players.profiles
        if self._known_ids:  # Whoever has just come is the one to look at.
            self._chosen_id = next(
                (p.id for p in profiles if p.id not in self._known_ids), self._chosen_id
            )
        self._known_ids = {each.id for each in profiles}
        self._side.setFixedWidth(look.px(230))
        with QSignalBlocker(self.list):
            self.list.clear()
            for each in profiles:
                picture = icons.of_symbol(each.symbol, look.theme.strong(Colour.ORANGE))
                QListWidgetItem(picture, each.label, self.list).setSizeHint(QSize(0, look.px(46)))
            self.list.setCurrentRow(profiles.index(self.chosen))
        for view, name in ((self.list, _("Players")), (self.opponents, _("Games won and lost"))):
            view.setIconSize(look.size(30, 30))
            view.setAccessibleName(name)
        deleted = self._players.last_deleted
        self._undo.setVisible(deleted is not None)
        if deleted:
            self._undo.setText(
                literal(_("Bring back {name}").format(name=Profile(deleted.name, "").label[:10]))
            )
        self._show_details(self.chosen)
        self.changed.emit()

    def _choose(self, profile_id: str) -> None:
        self._chosen_id = profile_id
        self._show_details(self.chosen)

    def _confirm_delete(self) -> None:
        profile = self.chosen
        title = _("Delete {name}?").format(name=profile.label)
        body = _("You can bring them back for 30 days, with all that they have done.")
        ask(self, title, body, Choice(_("Yes"), lambda: self._players.delete(profile)))

    def _edit(self, profile: Profile | None) -> None:
        def seat_if_new(stored: Profile) -> None:
            if not profile:
                self._actions.seat(Occupant(profile_id=stored.id))

        show_dialog(ProfileDialog(self, self._look, self._players, profile, seat_if_new))

    def _show_details(self, profile: Profile) -> None:
        ticks, has_numbers = self._players.ticks(profile), self._preferences.settings.shows_rating
        self._name.setText(profile.label)
        self._done.setText(
            _("Lessons: {lessons} of {all_lessons}  ·  Puzzles: {puzzles} of {all_puzzles}").format(
                lessons=sum(each.id in ticks[Kind.LESSON] for each in course()),
                all_lessons=len(course()),
                puzzles=sum(each.id in ticks[Kind.PUZZLE] for each in puzzles()),
                all_puzzles=len(puzzles()),
            )
        )
        history = rating_history(self._players.results(profile.id))
        self.graph.show_history(history, has_numbers=has_numbers)
        self._numbers.setChecked(has_numbers)
        caption = _("Win with no undo, hints or head start, and your line climbs.")
        if has_numbers and history:
            caption = _("Rating: {rating:.0f}").format(rating=history[-1].rating)
        self._rating.setText(caption)
        self.opponents.clear()
        by_opponent = self._players.by_opponent(profile.id)
        for opponent in sorted(by_opponent, key=lambda each: each.level or 0):
            for name in sorted(set(map(_name_in_a_room, by_opponent[opponent]))):
                results = [each for each in by_opponent[opponent] if _name_in_a_room(each) == name]
                self.opponents.addItem(self._record_against(opponent, results))
        if not by_opponent:
            self.opponents.addItem(_("No games yet"))

    def _record_against(self, opponent: Occupant, results: list[Result]) -> QListWidgetItem:
        theme, tally = self._look.theme, Tally.of(results)
        if opponent.level:
            name, picture = level_name(opponent.level), level_icon(opponent.level)
        else:
            person, last = self._players.find(opponent.profile_id), results[-1]
            name = _name_in_a_room(last) or _("Guest")
            if opponent.profile_id:
                name = last.opponent_name or (person.label if person else _("Erased player"))
            colour = theme.strong(Colour.GREEN if person else None)
            picture = icons.of_symbol(person.symbol if person else None, colour)
        text = _("Against {name}: {record}").format(name=name, record=words.tally(tally))
        if tally.helped_wins:
            text += "  ·  " + _("{count} won with help").format(count=tally.helped_wins)
        return QListWidgetItem(picture, text)


def _name_in_a_room(result: Result) -> str:
    """Friends on other computers are guests here, and only their names tell them apart."""
    return result.opponent_name if place_in_a_room(result.game_id) else ""
