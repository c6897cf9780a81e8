"""What each value of a setting is called, for the menus and the settings dialog alike."""

from dotsboxes.i18n import LANGUAGES, N_

CHOICES: dict[str, dict[str, str]] = {
    "starter": {
        "toss": N_("Rock-paper-scissors"),
        "orange": N_("Orange"),
        "green": N_("Green"),
        "alternate": N_("Take turns"),
    },
    "language": {"system": N_("Same as the computer"), **LANGUAGES},
    "theme": {"system": N_("Same as the computer"), "light": N_("Light"), "dark": N_("Dark")},
}
