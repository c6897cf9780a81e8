"""My land, beside Uncle, the things to pick from and the way back to the path."""

from PySide6.QtCore import SignalInstance

from dotsboxes.i18n import _
from dotsboxes.model.land.land import Land
from dotsboxes.ui.pages.base import LazyPage
from dotsboxes.ui.pages.land.field_view import FieldView
from dotsboxes.ui.pages.land.strips import NeighbourStrip, RankStrip
from dotsboxes.ui.pages.land.thing_picker import ThingPicker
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
        self.picker.picked.connect(self._put)
        self.field.thing_wanted.connect(self.picker.focus_newest)
        land.refused.connect(lambda: look.play_sound("refused"))
        land.changed.connect(self._draw)
        self.refresh_on(look.changed, *news)

    def refresh(self) -> None:
        self._land.reload()

    def _put(self, thing: str) -> None:
        self._land.put(thing)
        self.field.setFocus()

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
