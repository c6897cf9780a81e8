"""The ways into and out of a room. Each way out asks first, if anyone would lose by it."""

from dotsboxes.i18n import _
from dotsboxes.model.navigation import Page
from dotsboxes.rules import Grid
from dotsboxes.teaching.voice import sentences
from dotsboxes.ui.dialogs.question import Choice, ask
from dotsboxes.ui.shell.command_group import CommandGroup


class RoomCommands(CommandGroup):
    def go_to_join_view(self, grid: Grid, clock: str) -> None:
        self.model.navigation.go(Page.ROOM)
        self.model.room_loader.rooms.lobby.prefer(grid, clock)

    def offers_hosting(self) -> bool:
        """Opening a room is for whoever has come through the grown-ups' door."""
        came_from = self.model.navigation.previous
        is_grown_up = came_from in (Page.GROWN_UPS, Page.CLASS)
        return is_grown_up or self.model.preferences.settings.door_open

    def leave(self, agreed: str = "") -> None:
        """The link may come or go while the question is up. Then it is asked anew."""
        connection, costs = self.model.room_loader.rooms.connection, self._costs_of_leaving()
        if costs in ("", agreed):
            self.model.room_loader.rooms.leave()
        else:
            holds = connection.holds_the_room
            title = _("Close the room?") if holds else _("Leave the room?")
            yes = Choice(_("Close it") if holds else _("Leave"), lambda: self.leave(costs))
            ask(self.window, title, costs, yes, no=_("Stay"))

    def ask_to_sign_out(self) -> bool:
        """Says whether a pupil is signed in here, who has to go before another child can play."""
        rooms = self.model.room_loader.current
        if not (rooms and (pupil := rooms.signed_in.pupil)):
            return False
        title = _("Sign out, {name}?").format(name=pupil.label)
        out = Choice(_("Sign out"), self.leave, "door")
        ask(self.window, title, _("Then another child can play here."), out, no=_("Stay"))
        return True

    def quit(self) -> None:
        if not self.ask_before_closing():
            self.window.close()

    def ask_before_closing(self) -> bool:
        """Says whether there is a question, which then closes the window after a yes."""
        rooms = self.model.room_loader.current
        if not (rooms and rooms.others_depend_on_us):
            return False
        body = _("Others are playing in your room. They must wait until you start the game again.")
        close = Choice(_("Close it"), self.window.close)
        ask(self.window, _("Close the window?"), body, close, no=_("Stay"))
        return True

    def _costs_of_leaving(self) -> str:
        rooms, session = self.model.room_loader.rooms, self.model.session
        connection, friend, costs = rooms.connection, rooms.playing.friend, []
        if connection.holds_the_room and connection.others:
            costs.append(_("Everyone has to leave, and their games stop."))
        if session.is_bound and session.seats_that_may_resign and friend and not friend.can_abandon:
            costs.append(_("You give up your game."))
        elif session.is_bound and not connection.is_linked:
            costs.append(_("Your game stays unfinished. Join again to go on with it."))
        elif session.is_bound and not costs:
            costs.append(_("Your game ends here."))
        return sentences(*costs)
