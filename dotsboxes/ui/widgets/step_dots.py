"""A row of dots, one for each step of the lesson. A click on one goes to it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from dotsboxes.model.screens.screen import StepDot
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.makers import row
from dotsboxes.ui.widgets.painting import PaintedButton, set_colours, smooth_painter


class _Dot(PaintedButton):
    def __init__(self, look: Look, step: StepDot) -> None:
        super().__init__()
        self.step = step
        self._look = look

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, radius = self._look.theme, self.height() * (0.4 if self.step.is_open else 0.3)
        rim = theme.ink if self.hasFocus() else theme.accent if self.step.is_open else theme.edge
        with smooth_painter(self) as painter:
            set_colours(
                painter, theme.orange if self.step.is_done else theme.paper, rim, radius / 3
            )
            painter.drawEllipse(QPointF(self.width() / 2, self.height() / 2), radius, radius)


class StepDots(QWidget):
    chosen = Signal(object)  # an Action

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._dots: list[_Dot] = []
        self._row = row(spacing=0)
        self.setLayout(self._row)

    def show_steps(self, steps: Sequence[StepDot]) -> None:
        self.setHidden(not steps)
        self.setFixedHeight(self._look.px(24))
        for step in steps[len(self._dots) :]:
            self._dots.append(dot := _Dot(self._look, step))
            dot.clicked.connect(partial(self._choose, dot))
            self._row.addWidget(dot)
        for index, dot in enumerate(self._dots):
            dot.setVisible(index < len(steps))
        for dot, step in zip(self._dots, steps, strict=False):
            dot.step = step
            dot.setEnabled(step.action.is_enabled)
            dot.setText(step.action.label)
            dot.setToolTip(step.action.label)
            dot.setFixedHeight(self.height())
            dot.update()

    def _choose(self, dot: _Dot) -> None:
        self.chosen.emit(dot.step.action)
