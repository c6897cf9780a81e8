"""Translates every sentence, into the program's language or that of a `speaking` block."""

import gettext
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from dotsboxes.resources import asset

LANGUAGES = {"en": "English", "zh": "简体中文", "zh_TW": "繁體中文"}
HAN = "[\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]"  # matches any Chinese character
_TRADITIONAL = {"hant", "tw", "hk", "mo"}

_language = "en"
_spoken: ContextVar[str] = ContextVar("spoken")


def set_language(code: str) -> None:
    global _language
    _language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Sentences made inside the block are in this language. Other threads keep their own."""
    token = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(token)


def language() -> str:
    return _spoken.get(_language)


@cache
def _catalog(code: str) -> gettext.NullTranslations:
    return gettext.translation("dotsboxes", asset("locale"), [code], fallback=True)


def best_language(wishes: list[str]) -> str:
    """Picks the first language we speak among locale names such as `zh_CN.UTF-8` or `en-GB`."""
    return next((code for code in map(_code, wishes) if code in LANGUAGES), "en")


def is_chinese() -> bool:
    return language().startswith("zh")


def _code(locale_name: str) -> str:
    first, *rest = locale_name.lower().replace("-", "_").replace(".", "_").split("_")
    is_traditional = first == "zh" and "hans" not in rest and _TRADITIONAL.intersection(rest)
    return "zh_TW" if is_traditional else first


def terminal_language() -> str:
    values = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return best_language((next(filter(None, values), "") or _windows_language()).split(":"))


def _windows_language() -> str:
    """Windows sets none of the usual variables."""
    if sys.platform != "win32":
        return ""
    import ctypes
    import locale

    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")


def _(message: str) -> str:
    return _catalog(language()).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalog(language()).ngettext(one, many, count)


def N_(message: str) -> str:
    """Marks a message for the catalogue where it is defined; `_` translates it where shown."""
    return message
