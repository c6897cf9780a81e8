"""Lists all that is behind the grown-ups' door, with the command that each thing runs."""

from functools import partial

from dotsboxes.i18n import _
from dotsboxes.model.navigation import Page
from dotsboxes.system import package
from dotsboxes.ui.pages.grown_ups.errand import Command, Errand
from dotsboxes.ui.shell.commands import Commands
from dotsboxes.ui.widgets.choices import clock_names


def errands(commands: Commands) -> dict[str, list[Errand]]:
    """They are grouped under their headings, in the language in force."""
    model, data = commands.model, commands.data
    go = model.navigation.go
    clocks = {
        name: partial(commands.play_with_a_clock, clock) for clock, name in clock_names().items()
    }
    files = {
        _("&Open…"): commands.open,
        _("Save &as…"): commands.save_as,
        _("&Export a picture…"): commands.export_picture,
        _("&Copy game"): commands.copy,
        _("&Paste game"): commands.paste,
    }
    backups = {
        _("&Deleted things…"): data.show_trash,
        _("&Save everything…"): data.save_everything,
        _("&Restore from a file…"): data.restore,
        _("&Erase a child…"): data.erase,
    }
    puzzles: dict[str, Command] = {
        _("Sets of puzzles"): partial(go, Page.SETS),
        _("&Make a puzzle…"): commands.make_puzzle,
    }
    computer = [
        Errand(_("Players"), "players", partial(go, Page.PLAYERS)),
        Errand(_("All settings"), "settings", partial(commands.settings, for_grown_ups=True)),
        Errand(_("Backups"), "backup", backups),
        Errand(_("Other programs"), "program", commands.other_programs),
    ]
    if not package.is_installed():
        computer.append(Errand(_("Add a shortcut"), "shortcut", commands.add_to_desktop))
    return {
        _("Playing"): [
            Errand(_("Stored games"), "games", partial(go, Page.GAMES)),
            Errand(_("Set up"), "pencil", commands.set_up),
            Errand(_("With a clock"), "clock", clocks),
            Errand(_("Print"), "printer", commands.print),
            Errand(_("Files"), "folder", files),
        ],
        _("A class"): [
            Errand(_("My classes"), "table", lambda: model.classes.open()),
            Errand(_("Host a room"), "room", partial(go, Page.ROOM)),
            Errand(_("Tournaments"), "cup", commands.club.show_tournaments),
            Errand(_("Set puzzles"), "question", puzzles),
            Errand(_("Projector"), "projector", commands.present),
        ],
        _("This computer"): computer,
    }
