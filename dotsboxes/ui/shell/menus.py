"""The menu bar. While the grown-ups' door is shut, it shows only what a child needs."""

import datetime
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from dotsboxes.i18n import N_, _, is_chinese
from dotsboxes.model.navigation import Page
from dotsboxes.players.levels import LEVELS
from dotsboxes.records import words
from dotsboxes.records.record import Colour
from dotsboxes.rules import Grid
from dotsboxes.rules.grid import SIZES
from dotsboxes.storage.saved_game import SavedGame
from dotsboxes.system import package
from dotsboxes.ui.shell.commands import Commands
from dotsboxes.ui.shell.heading import DOOR, TABS
from dotsboxes.ui.shell.page_stack import PageStack
from dotsboxes.ui.widgets.choices import CHOICES, player_name
from dotsboxes.ui.widgets.makers import label, literal, translated

Key = QKeySequence.StandardKey
RECENT_GAMES = 12  # in one menu


class Menus(QMenuBar):
    def __init__(self, commands: Commands, pages: PageStack) -> None:
        super().__init__()
        self._model = model = commands.model
        self._commands = commands
        self._pages = pages
        self._elsewhere: list[QAction] = []  # what leads away from the current game
        self._for_children: dict[QMenu | QMenuBar, list[QAction]] = {}
        self._has_everything = True
        game = self._add_game_menu()
        self._add_edit_menu()
        _fill_on_opening(sizes := _submenu(self, N_("Grid &size")), self._fill_sizes)
        self._elsewhere.append(sizes.menuAction())
        self._add_view_menu()
        help_menu = self._add_help_menu()
        self._for_children[game][4:4] = self._undo, self._redo
        self._for_children[self] = [each.menuAction() for each in (game, sizes, help_menu)]
        self._everything = {menu: menu.actions() for menu in self._for_children}
        self._size = label(style="corner", wrap=False)
        self._size.setParent(self)  # A corner widget would otherwise stay Python's to delete.
        self.setCornerWidget(self._size)
        for action in self.findChildren(QAction):
            if action.shortcuts():
                commands.window.addAction(action)  # Its keys must work while the menus are hidden.
        for part in (pages, model.preferences, model.room_loader):
            part.changed.connect(self._enable)
        model.navigation.confined.connect(self._enable)
        commands.look.changed.connect(self._enable)
        self._enable()

    def _add_game_menu(self) -> QMenu:
        menu, commands = _submenu(self, N_("&Game")), self._commands
        go = self._model.navigation.go
        _add(menu, N_("&New game"), partial(go, Page.NEW_GAME), Key.New)
        _fill_on_opening(_submenu(menu, N_("Play &with")), self._fill_opponents)
        _add(menu, N_("&Join a room"), partial(go, Page.ROOM))
        first = menu.actions()
        _add(menu, N_("Set &up a position"), commands.set_up, "Ctrl+U")
        _add(menu, N_("&Make a puzzle…"), commands.make_puzzle)
        self._ask = _add(menu, N_("Ask the class…"), self._ask_the_class, "Ctrl+K")
        _add(menu, N_("&Open…"), commands.open, Key.Open)
        _fill_on_opening(_submenu(menu, N_("&Recent")), self._fill_recent)
        self._elsewhere += menu.actions()
        line = menu.addSeparator()
        self._hint = _add(menu, N_("&Hint"), partial(self._take, "hint"), "Ctrl+T")
        self._review = _add(menu, N_("Re&view"), self._model.review, "Ctrl+R")
        self._find = _add(menu, N_("Games with this position…"), commands.find_position, "Ctrl+G")
        self._finish = _add(menu, N_("&Finish now"), partial(commands.game.choose, "finish"))
        self._resign = _add(menu, N_("&Give up"), partial(commands.game.choose, "resign"))
        second_line = menu.addSeparator()
        _add(menu, N_("&Save"), commands.save, Key.Save)
        _add(menu, N_("Save &as…"), commands.save_as, Key.SaveAs, "Ctrl+Shift+S")
        _add(menu, N_("&Export a picture…"), commands.export_picture, "Ctrl+E")
        _add(menu, N_("Pr&int…"), self._print, Key.Print, "Ctrl+P")
        menu.addSeparator()
        data = _submenu(menu, N_("&Deleted things and backups"))
        _add(data, N_("&Deleted things…"), commands.data.show_trash)
        _add(data, N_("&Save everything…"), commands.data.save_everything)
        _add(data, N_("&Restore from a file…"), commands.data.restore)
        _add(data, N_("&Erase a child…"), commands.data.erase)
        self._elsewhere.append(data.menuAction())
        self._elsewhere.append(_add(menu, N_("Other programs…"), commands.other_programs))
        self._pinyin = _add(menu, N_("Pin&yin"), partial(self._flip, "pinyin"))
        self._pinyin.setCheckable(True)
        settings = _add(menu, N_("Se&ttings…"), commands.settings, "Ctrl+,")
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        if not package.is_installed():
            _add(menu, N_("Add to a&pplications"), commands.add_to_desktop)
        self._elsewhere.append(door := _add(menu, DOOR.name, partial(go, DOOR.page), "Ctrl+8"))
        last_line = menu.addSeparator()
        leave = _add(menu, N_("&Quit"), commands.quit, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        playing = [line, self._hint, self._finish, self._resign, second_line]
        self._for_children[menu] = [
            *first,
            *playing,
            self._pinyin,
            settings,
            door,
            last_line,
            leave,
        ]
        return menu

    def _add_edit_menu(self) -> None:
        menu, redo_keys = _submenu(self, N_("&Edit")), (Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        self._undo = _add(menu, N_("&Undo"), partial(self._take, "undo"), Key.Undo)
        self._redo = _add(menu, N_("&Redo"), partial(self._take, "redo"), *redo_keys)
        for action in (self._undo, self._redo):
            action.setAutoRepeat(True)
        menu.addSeparator()
        _add(menu, N_("&Copy game"), self._commands.copy, Key.Copy)
        _add(menu, N_("Copy p&icture"), partial(self._commands.copy_picture, "png"), "Ctrl+Shift+C")
        _add(menu, N_("Copy as &SVG"), partial(self._commands.copy_picture, "svg"))
        _add(menu, N_("Copy as a &drawn board"), self._commands.copy_drawn)
        self._elsewhere.append(_add(menu, N_("&Paste game"), self._paste, Key.Paste))

    def _add_view_menu(self) -> None:
        menu, go = _submenu(self, N_("&View")), self._model.navigation.go
        for tab, number in zip(TABS, "1237", strict=True):
            _add(menu, tab.name, partial(go, tab.page), f"Ctrl+{number}")
        _add(menu, N_("Games"), partial(go, Page.GAMES), "Ctrl+4")
        _add(menu, N_("Players"), partial(go, Page.PLAYERS), "Ctrl+5")
        self._room = _add(menu, N_("Room"), partial(go, Page.ROOM), "Ctrl+6")
        menu.addSeparator()
        self._chains = _add(menu, N_("C&hains"), partial(self._flip, "chains"), "Ctrl+L")
        self._moves = _add(menu, N_("&Moves"), partial(self._flip, "moves"), "Ctrl+J")
        for action in (self._chains, self._moves):
            action.setCheckable(True)
        _fill_on_opening(_submenu(menu, N_("C&oach")), partial(self._fill_choices, "coach"))
        menu.addSeparator()
        _fill_on_opening(_submenu(menu, N_("&Language")), partial(self._fill_choices, "language"))
        _fill_on_opening(_submenu(menu, N_("&Colours")), partial(self._fill_choices, "theme"))
        _add(menu, N_("&Full screen"), self._commands.toggle_full_screen, Key.FullScreen, "F11")
        _add(menu, N_("&Presentation"), self._commands.present, "F5")

    def _add_help_menu(self) -> QMenu:
        menu, show = _submenu(self, N_("&Help")), self._commands.help
        learn = _add(menu, N_("&Learn to play"), lambda: self._model.activities.path.go_on())
        self._elsewhere.append(learn)
        _add(menu, N_("&Rules"), partial(show, "rules"), Key.HelpContents, "F1")
        _add(menu, N_("&Tips"), partial(show, "tips"))
        _add(menu, N_("&Mouse and keys"), partial(show, "keys"))
        _add(menu, N_("Two &computers"), partial(show, "rooms"))
        _add(menu, N_("&History"), partial(show, "history"))
        menu.addSeparator()
        _add(menu, N_("&About"), self._commands.about).setMenuRole(QAction.MenuRole.AboutRole)
        return menu

    def _fill_sizes(self, menu: QMenu) -> None:
        current_game = self._model.current_game
        for grid in (Grid(size, size) for size in SIZES):
            is_current = grid == self._model.session.board.game.grid
            _add_option(menu, words.size(grid), is_current, partial(current_game.new_game, grid))
        menu.addSeparator()
        _add(menu, N_("&Other sizes…"), partial(self._commands.settings, for_board=True))
        if self._has_everything:
            starts = _submenu(menu, N_("&New games start with"))
            _fill_on_opening(starts, partial(self._fill_choices, "start"))

    def _fill_opponents(self, menu: QMenu) -> None:
        current_game = self._model.current_game
        for level in (None, *LEVELS):
            name = player_name(level, _("A friend"))
            choose = partial(current_game.choose_character, level)
            _add_option(menu, name, level == current_game.rival.level, choose)
        menu.addSeparator()
        _add(
            menu, N_("A friend on another computer"), partial(self._model.navigation.go, Page.ROOM)
        )

    def _fill_recent(self, menu: QMenu, skip: int = 0) -> None:
        current_game = self._model.current_game
        games = current_game.recent(RECENT_GAMES + 1, skip)
        for saved in games[:RECENT_GAMES]:
            menu.addAction(literal(_describe(saved)), partial(current_game.resume, saved.id))
        if len(games) > RECENT_GAMES:
            older = partial(self._fill_recent, skip=skip + RECENT_GAMES)
            _fill_on_opening(_submenu(menu, N_("&Older")), older)
        if menu.isEmpty():
            menu.addAction(_("No earlier games")).setEnabled(False)

    def _fill_choices(self, setting: str, menu: QMenu) -> None:
        preferences = self._model.preferences
        for value, name in CHOICES[setting].items():
            is_current = value == getattr(preferences.settings, setting)
            _add_option(menu, _(name), is_current, partial(preferences.change, **{setting: value}))

    def _follow_the_door(self) -> None:
        """Actions are taken out, not hidden, since a hidden action's keys do nothing."""
        is_open = self._model.preferences.settings.door_open
        if is_open != self._has_everything:
            self._has_everything = is_open
            for menu, actions in (self._everything if is_open else self._for_children).items():
                for action in menu.actions():
                    menu.removeAction(action)
                menu.addActions(actions)

    def _name_size(self) -> None:
        has_size = self._model.navigation.place in (Page.PLAY, Page.REVIEW)
        page = self._pages.board_page if has_size else None
        if (text := words.size(page.board.game.grid) if page else "") != self._size.text():
            self._size.setText(text)
            self.setCornerWidget(self._size)  # or it keeps its old width

    def _enable(self) -> None:
        self._follow_the_door()
        self._name_size()
        page, session = self._pages.page, self._model.session
        is_playing = self._model.navigation.page is Page.PLAY
        for action in (*self._elsewhere, self._chains):
            action.setEnabled(not session.is_bound)
        self._room.setVisible(self._model.room_loader.current is not None)
        hosted = self._model.room_loader.hosted
        self._ask.setVisible(bool(hosted and hosted.connection.class_id))
        self._undo.setEnabled(page.can_take("undo"))
        self._redo.setEnabled(page.can_take("redo"))
        self._hint.setEnabled(page.can_take("hint"))
        self._review.setEnabled(is_playing and session.can_review)
        self._find.setVisible(self._model.navigation.page is Page.REVIEW)
        self._finish.setEnabled(is_playing and session.can_finish_early)
        self._resign.setEnabled(is_playing and bool(session.seats_that_may_resign))
        self._pinyin.setVisible(is_chinese())
        self._pinyin.setChecked(self._model.preferences.settings.pinyin)
        self._chains.setChecked(self._model.preferences.settings.chains)
        self._moves.setChecked(self._model.preferences.settings.moves)

    def _ask_the_class(self) -> None:
        from dotsboxes.ui.shell.leading_commands import ask_the_class

        ask_the_class(self._commands, self._commands.window)

    def _paste(self) -> None:
        if self._pages.page.can_take("paste"):
            self._pages.page.take("paste")
        else:
            self._commands.paste()

    def _print(self) -> None:
        if not self._pages.page.print():
            self._commands.print()

    def _flip(self, setting: str) -> None:
        preferences = self._model.preferences
        preferences.change(**{setting: not getattr(preferences.settings, setting)})

    def _take(self, action_id: str) -> None:
        self._pages.page.take(action_id)


def _submenu(parent: QMenu | QMenuBar, title: str) -> QMenu:
    menu = QMenu(parent)
    translated(parent.addMenu(menu), title)
    return menu


def _add(menu: QMenu, text: str, command: Callable[[], object], *keys: Key | str) -> QAction:
    action = translated(QAction(menu), text)
    shortcuts = [
        shortcut
        for key in keys
        for shortcut in (
            QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)]
        )
    ]
    action.setShortcuts(list(dict.fromkeys(shortcuts)))  # Qt ignores a key that is given twice.
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: command())
    menu.addAction(action)
    return action


def _add_option(menu: QMenu, text: str, is_current: bool, choose: Callable[[], object]) -> None:
    action = menu.addAction(text, lambda: choose())
    action.setCheckable(True)
    action.setChecked(is_current)


def _fill_on_opening(menu: QMenu, fill: Callable[[QMenu], None]) -> None:
    def refill() -> None:
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        fill(menu)

    menu.addAction("…")  # macOS hides a menu that is empty.
    menu.aboutToShow.connect(refill)


def _describe(saved: SavedGame) -> str:
    record = saved.record
    orange, green = (record.seat(colour).label[:20] for colour in Colour)
    grid = record.game.grid
    parts = [
        f"{orange} {record.score(Colour.ORANGE)}–{record.score(Colour.GREEN)} {green}",
        f"{grid.columns}×{grid.rows}",
        _("finished") if record.is_over else _("move {number}").format(number=saved.shown),
        f"{datetime.datetime.fromtimestamp(saved.updated):%Y-%m-%d %H:%M}",
    ]
    return " · ".join(parts)
