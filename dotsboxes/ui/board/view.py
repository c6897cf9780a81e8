"""The board as a widget: a picture that fits its space, and one that can be played on."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QGraphicsView

from dotsboxes.i18n import _
from dotsboxes.model.board import BoardModel
from dotsboxes.model.screens.flourish import flourish
from dotsboxes.model.screens.line_names import lettered
from dotsboxes.model.screens.marks import Marks
from dotsboxes.records import words
from dotsboxes.rules import Move
from dotsboxes.ui.board.keyboard import Keyboard
from dotsboxes.ui.board.motion import Motion
from dotsboxes.ui.board.pointer import Pointer
from dotsboxes.ui.board.scene import BoardScene, PointerAim
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import announce
from dotsboxes.ui.widgets.reading_label import ReadingLabel

TOAST_MILLISECONDS = 3500


class BoardPicture(QGraphicsView):
    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene)
        self.board_scene = scene
        scene.setParent(self)
        self.setObjectName("board")
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        scene.sceneRectChanged.connect(self._fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        self.fitInView(self.board_scene.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)


class BoardView(BoardPicture):
    def __init__(self, board: BoardModel, look: Look) -> None:
        super().__init__(BoardScene(board, look.theme))
        self._board = board
        self.steering_keys: Callable[[], dict[int, Callable[[], object]]] = dict
        self._record = board.record  # as it was last drawn
        self._look = look
        self._pointer = Pointer(self.board_scene)
        self._keyboard = Keyboard(self.board_scene, self._show_typed, self._speak)
        self._wants_coordinates, self._is_typing = True, False
        self.motion = Motion(self.board_scene)
        self.toast = ReadingLabel(look, style="toast", wrap=False)
        self.toast.setParent(self)
        self.toast.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.toast.hide()
        self._toast_timer = QTimer(self, singleShot=True, interval=TOAST_MILLISECONDS)
        self._toast_timer.timeout.connect(self.toast.hide)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        # A Chinese input method would swallow `a1b1`.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)

        board.changed.connect(self._on_change)
        board.moved.connect(self._on_move)
        board.stepped_back.connect(self._on_undo)
        board.refused.connect(self._on_refusal)
        look.changed.connect(self._restyle)
        self._describe()

    def take_focus(self) -> None:
        """Sends the keys to the board for a fresh game, with no cursor left over."""
        self.board_scene.set_aim(PointerAim())
        if self.isVisible():
            self.setFocus()

    def show_coordinates(self, are_wanted: bool) -> None:
        """They are also shown from the first letter that is typed until the next click."""
        self._wants_coordinates = are_wanted
        self.board_scene.show_coordinates(are_wanted or self._is_typing)

    def tell_of_marks(self, marks: Marks) -> None:
        """A screen reader cannot see a mark, so the board's description names the marked lines."""
        called = {name: lettered(letter) for name, letter in marks.letters.items()}
        called |= {marks.dashed[0]: _("the dashed line")} if marks.dashed else {}
        how = _("Walk with the arrow keys and press Enter, or type a line such as a1b1.")
        text = " ".join([*(f"{words}: {name}." for name, words in called.items()), how])
        if text != self.accessibleDescription():
            self.setAccessibleDescription(text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._keyboard.forget()
            self._set_typing(False)
            again = event.type() == QEvent.Type.MouseButtonDblClick
            self._pointer.press(self._place(event), again=again)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer.move(self._place(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pointer.release(self._place(event))

    def leaveEvent(self, event: QEvent) -> None:
        if not self.board_scene.aim.is_cursor:
            self._pointer.leave()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if steer := self.steering_keys().get(event.key()):
            steer()
            return
        commands = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        event.setAccepted(not event.modifiers() & commands and self._keyboard.press(event))
        if event.isAccepted():
            self._pointer.forget()

    def _place(self, event: QMouseEvent) -> QPointF:
        return self.mapToScene(event.position().toPoint())

    def _on_change(self) -> None:
        """A line that the player has begun outlives the computer's move, and nothing else."""
        before, self._record = self._record, self._board.record
        game = self._record.game
        is_one_more = game.start == before.game.start and game.moves[:-1] == before.game.moves
        if not is_one_more and game != before.game:
            self.motion.finish()
        if game.moves and is_one_more and before.seat_to_move.is_computer:
            self._pointer.forget_press()
        else:
            self._pointer.forget()
            self._keyboard.forget()
        if not self.board_scene.aim.is_cursor:
            self._pointer.leave()
        self.toast.hide()
        self._keyboard.remind()
        if self._record.early_end and not before.is_over and game == before.game:
            self._speak(words.state(self._record))
        self._describe()

    def _on_move(self, move: Move) -> None:
        achieved = flourish(self._board.game)
        if self._look.animated:
            self.motion.play(move, achieved)
        self._paint_at_once(move)
        if achieved.sound:
            self._look.play_sound(achieved.sound)
        record = self._board.record
        score = [words.score(record)] if move.boxes else []
        self._speak(" ".join([words.move(record, move), *score, words.state(record)]))

    def _paint_at_once(self, move: Move) -> None:
        """The line is saved by now. It need not wait for the card and the scores."""
        item = self.board_scene.lines.items[move.line, self._record.seats[move.player].colour]
        self.viewport().repaint(self.mapFromScene(item.sceneBoundingRect()).boundingRect())

    def _on_undo(self) -> None:
        self._speak(f"{_('Taken back.')} {words.state(self._board.record)}")

    def _on_refusal(self, reason: str) -> None:
        self._show_toast(reason)
        self._toast_timer.start()
        self._speak(reason)

    def _show_typed(self, text: str) -> None:
        if text:
            self._set_typing(True)
        self._show_toast(text)

    def _set_typing(self, is_typing: bool) -> None:
        self._is_typing = is_typing
        self.show_coordinates(self._wants_coordinates)

    def _show_toast(self, text: str) -> None:
        self._toast_timer.stop()
        self.toast.setText(text)
        self.toast.adjustSize()
        self.toast.move((self.width() - self.toast.width()) // 2, self._look.px(5))
        self.toast.setVisible(bool(text))

    def _speak(self, text: str) -> None:
        announce(self, text)

    def _restyle(self) -> None:
        self.board_scene.set_theme(self._look.theme)
        self.toast.hide()
        self._describe()

    def _describe(self) -> None:
        name = _("Board: {size}").format(size=words.size(self._board.game.grid))
        if name != self.accessibleName():
            self.setAccessibleName(name)
            self.tell_of_marks(Marks())
