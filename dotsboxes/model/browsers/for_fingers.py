"""Takes the mouse and the keyboard out of what a window would say."""

import re
from dataclasses import replace

from dotsboxes.model.screens.screen import Screen

_CLICK = re.compile(r"\b([Cc])lick(?: on\b|(?= between | inside ))")


def with_taps(text: str) -> str:
    """Only English needs it. Chinese has one word for a click and a tap."""
    if "lick " not in text:
        return text
    return _CLICK.sub(lambda found: "Tap" if found[1] == "C" else "tap", text)


def without_keys(screen: Screen) -> Screen:
    """In the window, each hand of the toss has its key before its name."""
    if not screen.toss:
        return screen
    choices = (replace(each, label=each.label.lstrip("123 ")) for each in screen.toss.choices)
    return replace(screen, toss=replace(screen.toss, choices=tuple(choices)))
