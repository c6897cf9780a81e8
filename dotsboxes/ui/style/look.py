"""Applies the settings that change how everything looks: theme, size of text and language."""

import re
import sys
from string import Template

from PySide6.QtCore import QLibraryInfo, QObject, QSize, QTranslator, Signal
from PySide6.QtWidgets import QApplication

from dotsboxes import i18n
from dotsboxes.model.preferences import Preferences
from dotsboxes.resources import asset
from dotsboxes.ui.style.metrics import zoom_for
from dotsboxes.ui.style.theme import Theme, theme_for

_FONTS = {"linux": ["Noto Sans"], "win32": ["Segoe UI", "Microsoft YaHei UI"]}


def application() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


class Look(QObject):
    changed = Signal()  # the theme, the zoom or the language

    def __init__(self, preferences: Preferences, size: QSize, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._translator = QTranslator(self)
        self._applied: tuple[Theme, float, str] | None = None
        self.zoom = zoom_for(size)
        choose_fonts()
        self._apply()
        preferences.changed.connect(self._apply)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply)

    @property
    def theme(self) -> Theme:
        return theme_for(self._preferences.settings.theme)

    @property
    def animated(self) -> bool:
        return self._preferences.settings.animation

    def px(self, length: float) -> int:
        return round(length * self.zoom)

    def fit(self, size: QSize) -> None:
        self.zoom = zoom_for(size)
        self._apply()

    def _apply(self) -> None:
        wanted = (self.theme, self.zoom, i18n.language())
        if wanted == self._applied:
            return
        self._applied = wanted
        sheet = asset("style.qss").read_text("utf-8")
        sheet = re.sub(r"(\d+)px", lambda size: f"{self.px(int(size[1]))}px", sheet)
        icons = asset("icons").as_posix()
        app = application()
        app.setPalette(self.theme.palette())
        app.setStyleSheet(Template(sheet).safe_substitute(vars(self.theme), icons=icons))
        app.removeTranslator(self._translator)
        if i18n.language() == "zh":  # for Qt's own buttons and dialogs
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            self._translator.load("qtbase_zh_CN", folder)
            app.installTranslator(self._translator)
        self.changed.emit()


def choose_fonts() -> None:
    """Left to itself, a system may draw Chinese in the Japanese forms of its characters."""
    font, families = QApplication.font(), _FONTS.get(sys.platform)
    if families and font.family() != families[0]:
        font.setFamilies([*families, "Noto Sans CJK SC", font.family()])
        QApplication.setFont(font)
