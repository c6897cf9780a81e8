"""Applies the settings that change how everything looks and sounds, and its language."""

import re
import sys
from string import Template

from PySide6.QtCore import QLibraryInfo, QObject, QSize, QTranslator, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from dotsboxes import i18n
from dotsboxes.model.preferences import Preferences
from dotsboxes.model.speech.reader import Reader
from dotsboxes.resources import asset
from dotsboxes.system import sound
from dotsboxes.ui.style.metrics import TEXT_SIZES, is_roomy, zoom_for
from dotsboxes.ui.style.theme import Theme, theme_for

_FONTS = {"linux": "Noto Sans", "win32": "Segoe UI"}
_SIMPLIFIED_FONTS = ("Microsoft YaHei UI", "Noto Sans CJK SC")
_TRADITIONAL_FONTS = ("Microsoft JhengHei UI", "Noto Sans CJK TC")
_QT_CATALOGUES = {"zh": "qtbase_zh_CN", "zh_TW": "qtbase_zh_TW"}  # for its buttons and dialogs


def application() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


class Look(QObject):
    changed = Signal()  # the theme, the zoom, the language or its pinyin

    def __init__(
        self, preferences: Preferences, reader: Reader, size: QSize, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.reader = reader
        self._preferences = preferences
        self._translator = QTranslator(self)
        self._applied: tuple[object, ...] = ()
        self._window = size
        self._apply()
        preferences.changed.connect(self._apply)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply)

    @property
    def theme(self) -> Theme:
        return theme_for(self._preferences.settings.theme)

    @property
    def animated(self) -> bool:
        return self._preferences.settings.animation

    @property
    def has_pinyin(self) -> bool:
        return self._preferences.settings.pinyin and i18n.is_chinese()

    def play_sound(self, name: str) -> None:
        if self._preferences.settings.sound:
            sound.play(name)

    def px(self, length: float) -> int:
        return round(length * self.zoom)

    def word_px(self, size: float) -> int:
        """Follows the text size all the way, for words that shrink by themselves to fit."""
        return round(size * self._word_zoom)

    def change_text_size(self, steps: int) -> None:
        now = self._preferences.settings.text_size
        sizes = sorted({*TEXT_SIZES, now})
        place = min(max(sizes.index(now) + steps, 0), len(sizes) - 1)
        self._preferences.change(text_size=sizes[place])

    def size(self, width: float, height: float) -> QSize:
        return QSize(self.px(width), self.px(height))

    def fit(self, size: QSize) -> None:
        self._window = size
        self._apply()

    def _apply(self) -> None:
        text_size = self._preferences.settings.text_size
        self.zoom = zoom_for(self._window, text_size)
        self.is_roomy = is_roomy(self._window, self.zoom)
        self._word_zoom = zoom_for(self._window) * text_size / 100
        sizes = (self.zoom, self.is_roomy, self._word_zoom)
        wanted = (self.theme, sizes, i18n.language(), self.has_pinyin)
        if wanted == self._applied:
            return
        self._applied = wanted
        choose_fonts()
        sheet = asset("style.qss").read_text("utf-8")
        sheet = re.sub(r"(\d+)px", lambda size: f"{self.px(int(size[1]))}px", sheet)
        icons = asset("icons").as_posix()
        app = application()
        app.setPalette(self.theme.palette())
        app.setStyleSheet(Template(sheet).safe_substitute(vars(self.theme), icons=icons))
        app.removeTranslator(self._translator)
        if i18n.language() in _QT_CATALOGUES:
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            self._translator.load(_QT_CATALOGUES[i18n.language()], folder)
            app.installTranslator(self._translator)
        self.changed.emit()


def look_of(widget: QObject) -> Look:
    """The look of the main window that this is in, or over."""
    while parent := widget.parent():
        widget = parent
    look = widget.findChild(Look)
    assert look
    return look


def choose_fonts() -> None:
    """Left to itself, a system may draw Chinese in the Japanese forms of its characters."""
    font, first = QApplication.font(), _FONTS.get(sys.platform)
    chinese = _TRADITIONAL_FONTS if i18n.language() == "zh_TW" else _SIMPLIFIED_FONTS
    wanted = [first or "", *chinese[sys.platform != "win32" :]]
    if first and font.families()[: len(wanted)] != wanted:
        font.setFamilies([*wanted, font.families()[-1]])
    # Where English falls back on the Chinese font, its quotation marks would be a square wide.
    font.setFeature(QFont.Tag("pwid"), i18n.language() == "en")
    if font != QApplication.font():
        QApplication.setFont(font)
