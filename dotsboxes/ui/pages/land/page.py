"""My land, beside Uncle, the things to pick from and the way back to the path."""

from PySide6.QtCore import QPointF, QRectF, SignalInstance
from PySide6.QtGui import QHideEvent

from dotsboxes.i18n import _
from dotsboxes.model.land.land import Land
from dotsboxes.ui.pages.base import LazyPage
from dotsboxes.ui.pages.land.field_view import FieldView
from dotsboxes.ui.pages.land.strips import NeighbourStrip, RankStrip
from dotsboxes.ui.pages.land.thing_picker import CarriedThing, ThingPicker
from dotsboxes.ui.style import metrics
from dotsboxes.ui.style.look import Look
from dotsboxes.ui.widgets.card import Card
from dotsboxes.ui.widgets.makers import column, holding, row


class LandPage(LazyPage):
    def __init__(self, look: Look, land: Land, *news: SignalInstance) -> None:
        """`news` are the signals after which the stars or the player may be others."""
        super().__init__()
        self._look, self._land = look, land
        self.field, self.picker = FieldView(look, land), ThingPicker(look)
        self.card = Card(look, is_large=True)
        self.card.chosen.connect(lambda: land.go_on())
        self._rank, self._neighbour = (
            RankStrip(look, land.screen),
            NeighbourStrip(look, land.screen),
        )
        parts = self._rank, self._neighbour, self.picker, self.card
        self._side = holding(column(*parts, spacing=8, stretch=[0, 0, 1]))
        self.setLayout(row(self.field, self._side, spacing=metrics.BESIDE_BOARD, stretch=[1]))
        self.setFocusProxy(self.field)
        self._carried = CarriedThing(self)
        self.picker.picked.connect(self._pick)
        self.picker.dragged.connect(self._carry)
        self.picker.dropped.connect(self._drop)
        self.field.thing_wanted.connect(self.picker.focus_first)
        land.refused.connect(lambda: look.play_sound("refused"))
        land.changed.connect(self._draw)
        self.refresh_on(look.changed, *news)

    def refresh(self) -> None:
        self._land.reload()

    def hideEvent(self, event: QHideEvent) -> None:
        self._let_go()

    def _pick(self, thing: str) -> None:
        self._land.pick(thing)
        self.field.setFocus()

    def _carry(self, thing: str, on_screen: QPointF) -> None:
        side = self.field.layout_of_field.side
        square = QRectF(0, 0, side, side)
        square.moveCenter(self.mapFromGlobal(on_screen))
        self._carried.thing = thing
        self._carried.setGeometry(square.toRect())
        self._carried.show()
        self.field.aim_at(self.field.plot_at(self.field.mapFromGlobal(on_screen)))

    def _drop(self, thing: str, on_screen: QPointF) -> None:
        self._let_go()
        if (plot := self.field.plot_at(self.field.mapFromGlobal(on_screen))) is not None:
            self._land.drop(thing, plot)

    def _let_go(self) -> None:
        self._carried.hide()
        self.field.aim_at(None)

    def _draw(self) -> None:
        if not self.isVisible():
            return
        screen, px, is_roomy = self._land.screen, self._look.px, self._look.is_roomy
        self._side.setFixedWidth(px(430 if is_roomy else 350))
        self.card.setFixedHeight(px((280 if is_roomy else 240) + 30 * self._look.has_pinyin))
        for widget in (self._rank, self._neighbour):
            widget.setFixedHeight(px(62 if is_roomy else 50))
        self.field.setAccessibleName(_("My land"))
        self.field.show_screen(screen)
        self.card.show_message(screen.card)
        self.picker.show_choices(screen.things)
        self._rank.show_screen(screen)
        self._neighbour.show_screen(screen)
        self._neighbour.setVisible(screen.neighbour is not None)
        for before, tile in zip([self.field, *self.picker.tiles], self.picker.tiles, strict=False):
            self.setTabOrder(before, tile)
