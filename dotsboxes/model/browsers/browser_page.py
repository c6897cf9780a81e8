"""One browser's link: what it is shown, as it signs in or in its seat, and what its taps do."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec
from msgspec import structs

from dotsboxes import i18n, pinyin
from dotsboxes.i18n import _
from dotsboxes.model.browsers.first_names import FirstNames
from dotsboxes.model.browsers.seat import Seat
from dotsboxes.model.browsers.settings_menu import leaving_action, settings_choices
from dotsboxes.model.browsers.sign_in_menus import SignInMenus
from dotsboxes.model.browsers.view import Content, Effects, Menu, View, Words
from dotsboxes.model.screens.card import Action, CardMessage, Face, Offers
from dotsboxes.model.screens.screen import Tile, by_id
from dotsboxes.network.browsers.messages import Came, FromSeats, Memo, Show, SignInState, Tap
from dotsboxes.records.record import Colour
from dotsboxes.rules import Box, Dot, Line, RulesError
from dotsboxes.speech.spoken import script

_TAGS = {"en": "en", "zh": "zh-CN", "zh_TW": "zh-TW"}


class BrowserPage:
    def __init__(self, came: Came, names: FirstNames, send: Callable[[FromSeats], object]) -> None:
        language = i18n.best_language([came.memo.language, *came.languages])
        self.memo = structs.replace(came.memo, language=language)
        self.seat: Seat | None = None
        self._number, self._names, self._send = came.link, names, send
        self._sign_in = SignInState()
        self._offer = Offers()
        self._sign_in_menus = SignInMenus(came, self._offer, send)
        self._is_at_home = came.is_at_home
        self._is_in_settings = False
        self._answered = 0
        self._shown = b""

    def show_sign_in(self, state: SignInState) -> None:
        """It may be let in again later, so the token is kept."""
        self.seat, self._sign_in, self._is_in_settings = None, state, False
        if not state.is_last:
            self.memo = structs.replace(
                self.memo, token="", claimed=state.claimed, page="", work_put_aside=""
            )

    def sit(self, seat: Seat, token: str) -> None:
        self.seat, self._sign_in, self._is_in_settings = seat, SignInState(), False
        self._keep(structs.replace(self.memo, token=token, claimed=""))

    def take(self, tap: Tap) -> None:
        self._answered, self._sign_in_menus.typed = tap.number, tap.text
        with i18n.speaking(self.memo.language):
            if action := self._own_actions().get(tap.action):
                if not action.question and not self._sign_in.is_last:
                    self._offer.run(action)
            elif self.seat and tap.action:
                self._is_in_settings = False
                self.seat.take(tap.action)
            elif self.seat:
                with contextlib.suppress(RulesError):
                    self.seat.touch(Line.parse(tap.line) if tap.line else Box(*Dot.parse(tap.box)))

    def show(self) -> None:
        """Sends the view, unless it is the one on show."""
        self._names.learn(*(each.name for each in self._sign_in.register.pupils))
        self._names.learn(*self.seat.names if self.seat else ())
        with i18n.speaking(self.memo.language):
            view = self._view()
            plain = _each_text(msgspec.to_builtins(view), self._names.shorten)
            if self.memo.has_pinyin and i18n.is_chinese():
                plain["pinyin"] = _pinyin_in([plain[e] for e in ("content", "effects", "words")])
        text = msgspec.json.encode(plain)
        if text != self._shown:
            self._shown = text
            self._send(Show(self._number, msgspec.Raw(text), view.is_last))

    def _view(self) -> View:
        content, effects, memo = self._content(), Effects(), self.memo
        if self.seat:
            effects, self.seat.effects = self.seat.effects, effects
            page, work = self.seat.model.navigation.place, self.seat.rooms.following.work_put_aside
            memo = self.memo = structs.replace(memo, page=page.name, work_put_aside=work)
        return View(
            content,
            effects if memo.has_sound else replace(effects, sounds=[]),
            Words.now(),
            _TAGS[memo.language],
            {},
            self._speech(content.card),
            memo.reads_aloud and not content.cover,
            msgspec.json.encode(memo).decode(),
            self._answered,
            self._sign_in.is_last,
        )

    def _speech(self, card: CardMessage) -> str:
        """Names are shortened first, since speech may spell one differently."""
        paragraphs, answers = (list(map(self._names.shorten, each)) for each in card.to_read)
        return script(paragraphs, answers, self.memo.language)

    def _content(self) -> Content:
        if self.seat:
            content = self.seat.content
        else:
            claimed, menu = self._sign_in.claimed, self._sign_in_menus.menu(self._sign_in)
            content = Content(f"sign-in {claimed}", menu=menu, back="back" if claimed else "")
        if self._sign_in.is_last:
            return content
        tabs = content.tabs
        if self._is_in_settings:
            content = replace(
                content,
                place="settings",
                screen=None,
                extras=(),
                menu=self._settings(),
                back="back",
            )
            tabs = tuple(replace(each, is_chosen=False) for each in tabs)
        return replace(content, tabs=(*tabs, self._own_tab()))

    def _own_actions(self) -> dict[str, Action]:
        """Leaves out the seat's, which it takes itself."""
        menu = None if self.seat else self._sign_in_menus.menu(self._sign_in)
        menu = self._settings() if self._is_in_settings else menu
        return by_id([self._own_tab().action]) | (menu.actions if menu else {})

    def _own_tab(self) -> Tile:
        me = self.seat.rooms.connection.me if self.seat else None
        action = self._offer(
            "settings",
            me.name if me else _("Settings"),
            partial(self._open_settings, not self._is_in_settings),
            picture=me.symbol if me else "settings",
            colour=Colour.ORANGE if me else None,
        )
        return Tile(action, is_chosen=self._is_in_settings)

    def _settings(self) -> Menu:
        back = self._offer("back", _("Back"), partial(self._open_settings, False))
        seat, is_at_home = self.seat, self._is_at_home
        leave = leaving_action(seat, self._offer, is_at_home=is_at_home) if seat else None
        card = CardMessage("", _("Settings"), "", back, leave, face=Face.of_uncle())
        return Menu(card, tuple(settings_choices(self.memo, self._offer, self._keep)))

    def _open_settings(self, is_open: bool) -> None:
        self._is_in_settings = is_open

    def leave_settings(self) -> None:
        self._is_in_settings = False

    def _keep(self, memo: Memo) -> None:
        self.memo = memo
        if self.seat:
            self.seat.model.preferences.change(language=memo.language)


def _each_text(plain: Any, change: Callable[[str], str]) -> Any:
    if isinstance(plain, str):
        return change(plain)
    if isinstance(plain, dict):
        return {key: _each_text(each, change) for key, each in plain.items()}
    return [_each_text(e, change) for e in plain] if isinstance(plain, list | tuple) else plain


def _pinyin_in(plain: Any) -> dict[str, tuple[str, ...]]:
    def note(text: str) -> str:
        if not text.isascii() and any(syllables := pinyin.readings(text)):
            found[text] = syllables
        return text

    found: dict[str, tuple[str, ...]] = {}
    _each_text(plain, note)
    return found
