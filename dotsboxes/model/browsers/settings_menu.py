"""The choices that stay with a browser: its language, pinyin, reading aloud and sound."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from dotsboxes import i18n
from dotsboxes.i18n import _
from dotsboxes.model.screens.card import Offers
from dotsboxes.model.screens.screen import Choices, Tile
from dotsboxes.network.browsers.messages import Memo


def settings_choices(memo: Memo, offer: Offers, keep: Callable[[Memo], object]) -> list[Choices]:
    def language(code: str, name: str) -> Tile:
        choose = partial(keep, replace(memo, language=code))
        action = offer(f"language-{code}", name, choose, picture="talk")
        return Tile(action, is_chosen=code == memo.language)

    def switch(name: str, label: str, picture: str) -> Tile:
        is_on = getattr(memo, name)
        action = offer(
            name, label, partial(keep, replace(memo, **{name: not is_on})), picture=picture
        )
        return Tile(action, _("On") if is_on else _("Off"), is_chosen=is_on)

    switches = [
        switch("reads_aloud", _("Always read to me"), "always_read"),
        switch("has_sound", _("Sound"), "speaker"),
    ]
    if i18n.is_chinese():
        switches.append(switch("has_pinyin", _("Pinyin"), "book"))
    languages = tuple(language(*each) for each in i18n.LANGUAGES.items())
    return [Choices("", tuple(switches)), Choices(_("Language"), languages)]
