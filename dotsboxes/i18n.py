"""Translates every sentence, in every layer, into the language of the moment."""

import gettext
import os
import sys

from dotsboxes.resources import asset

LANGUAGES = {"en": "English", "zh": "简体中文", "zh_TW": "繁體中文"}
_TRADITIONAL = {"hant", "tw", "hk", "mo"}

_language = "en"
_catalog = gettext.NullTranslations()


def set_language(code: str) -> None:
    global _language, _catalog
    _language = code
    _catalog = gettext.translation("dotsboxes", asset("locale"), [code], fallback=True)


def language() -> str:
    return _language


def best_language(wishes: list[str]) -> str:
    """The first language we speak among locale names such as `zh_CN.UTF-8` or `en-GB`."""
    return next((code for code in map(_code, wishes) if code in LANGUAGES), "en")


def is_chinese() -> bool:
    return _language.startswith("zh")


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
    return _catalog.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalog.ngettext(one, many, count)


def N_(message: str) -> str:
    """Marks a message for the catalogue where it is defined; `_` translates it where shown."""
    return message
