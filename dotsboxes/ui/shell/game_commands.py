"""The commands about the game in play that have to ask something first."""

from dotsboxes.players.occupant import Occupant
from dotsboxes.records.record import Colour
from dotsboxes.ui.dialogs.question import choose
from dotsboxes.ui.shell.command_group import CommandGroup
from dotsboxes.ui.shell.room_commands import RoomCommands
from dotsboxes.ui.widgets.makers import show_dialog


class GameCommands(CommandGroup):
    def choose(self, action_id: str) -> None:
        if action := self.model.game.screen.actions.get(action_id):
            choose(self.window, self.model.game, action)

    def choose_player(self, colour: Colour) -> None:
        record = self.model.session.board.record
        seated = record.seat(colour).occupant
        if record.is_over and not any(seated):  # as in an old game: the next one is what is chosen
            seated = self.model.seating.as_person(colour)
        from dotsboxes.ui.dialogs.seat import SeatDialog

        def seat(occupant: Occupant) -> None:
            self.model.current_game.seat({colour: occupant})

        show_dialog(SeatDialog(self.window, self.look, self.model.players, colour, seated, seat))

    def choose_learner(self) -> None:
        from dotsboxes.ui.dialogs.who import WhoDialog

        model = self.model
        if RoomCommands(self.window, model, self.look, self.files).ask_to_sign_out():
            return
        show_dialog(WhoDialog(self.window, self.look, model.seating, model.greeting.change_learner))

    def ask_for_a_name(self) -> None:
        from dotsboxes.ui.dialogs.profile import ProfileDialog

        model = self.model
        model.greeting.note_asked()
        learner = model.seating.learner
        show_dialog(ProfileDialog(self.window, self.look, model.players, learner, is_unasked=True))
