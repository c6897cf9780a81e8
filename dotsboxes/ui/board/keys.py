"""The letter or digit that a key stands for, whatever alphabet the keyboard is set to."""

import sys

from PySide6.QtGui import QKeyEvent

from dotsboxes.rules.notation import plain

# What an American keyboard has on each key, in the order of the codes that each system reports.
_PC_KEYS = "..1234567890....qwertyuiop....asdfghjkl.....zxcvbnm"
_MAC_KEYS = "asdfhgzxcv.bqweryt123465.97.80.ou.ip.lj.k....nm"
_LINUX_OFFSET = 8
# An on-screen keyboard sends a letter with no key behind it.
_RUSSIAN = dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True))


def typed(event: QKeyEvent) -> str:
    """Latin letters and digits are taken as they come. Any other key counts by where it is."""
    text = plain(event.text())
    if not text or not text.isprintable() or (text.isascii() and text.isalnum()):
        return text
    has_no_key = not (event.nativeScanCode() or event.nativeVirtualKey())
    if (has_no_key and text in _RUSSIAN) or not (key := _american(event)):
        return _RUSSIAN.get(text, text)
    # French keyboards need Shift for their digits, but no Latin letter is hidden behind a sign.
    return key if key.isdigit() or not text.isascii() else text


def _american(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        keys, code = _MAC_KEYS, event.nativeVirtualKey()
    else:
        keys, code = _PC_KEYS, event.nativeScanCode() - _LINUX_OFFSET * (sys.platform != "win32")
    return keys[code].strip(".") if 0 <= code < len(keys) else ""
