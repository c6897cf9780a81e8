"""The things that can stand on a player's land. Each has a drawing in assets/land."""

from typing import NamedTuple

from dotsboxes.i18n import N_


class Thing(NamedTuple):
    name: str
    stars: int  # that it takes, which may be lowered but never raised


THINGS = {
    "house": Thing(N_("House"), 0),
    "tree": Thing(N_("Apple tree"), 0),
    "flowers": Thing(N_("Flowers"), 0),
    "pond": Thing(N_("Pond"), 2),
    "carrots": Thing(N_("Carrots"), 3),
    "swing": Thing(N_("Swing"), 5),
    "mushrooms": Thing(N_("Mushrooms"), 7),
    "mill": Thing(N_("Windmill"), 9),
    "cat": Thing(N_("Cat"), 12),
    "bamboo": Thing(N_("Bamboo"), 15),
    "tent": Thing(N_("Tent"), 18),
    "slide": Thing(N_("Slide"), 21),
    "sunflower": Thing(N_("Sunflower"), 24),
    "sheep": Thing(N_("Sheep"), 28),
    "kite": Thing(N_("Kite"), 32),
    "boat": Thing(N_("Sailing boat"), 36),
    "lanterns": Thing(N_("Lanterns"), 40),
    "snowman": Thing(N_("Snowman"), 44),
    "bridge": Thing(N_("Bridge"), 48),
    "ice-cream": Thing(N_("Ice cream cart"), 53),
    "pagoda": Thing(N_("Pagoda"), 58),
    "train": Thing(N_("Train"), 63),
    "fountain": Thing(N_("Fountain"), 68),
    "panda": Thing(N_("Panda"), 73),
    "lighthouse": Thing(N_("Lighthouse"), 78),
    "balloon": Thing(N_("Hot air balloon"), 84),
    "rainbow": Thing(N_("Rainbow"), 90),
    "big-wheel": Thing(N_("Big wheel"), 98),
    "castle": Thing(N_("Castle"), 108),
    "rocket": Thing(N_("Rocket"), 120),
}


def things_for(stars: int) -> list[str]:
    return [name for name, thing in THINGS.items() if thing.stars <= stars]
