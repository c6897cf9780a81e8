"""The computer's six levels, as players know them."""

from dotsboxes.i18n import N_, _

LEVELS = range(1, 7)

_LEVELS = {
    1: (N_("Chick"), N_("just learning")),
    2: (N_("Rabbit"), N_("avoids the third side")),
    3: (N_("Fox"), N_("knows the trick")),
    4: (N_("Owl"), N_("looks ahead")),
    5: (N_("Tiger"), N_("looks far ahead")),
    6: (N_("Dragon"), N_("plays its very best")),
}


def level_name(level: int) -> str:
    return _(_LEVELS[level][0])


def describe_level(level: int) -> str:
    return _("{level}. {name}: {skill}").format(
        level=level, name=level_name(level), skill=_(_LEVELS[level][1])
    )
