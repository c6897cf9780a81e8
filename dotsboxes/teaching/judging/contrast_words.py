"""A contrast in words. What holds only for its two examples is said to be "in best play"."""

from collections.abc import Callable

from dotsboxes.i18n import N_, _
from dotsboxes.records import words
from dotsboxes.rules import Player, Position
from dotsboxes.rules.regions import settled
from dotsboxes.teaching.judging import chain_words
from dotsboxes.teaching.judging.analysis import gift
from dotsboxes.teaching.judging.contrast import Contrast
from dotsboxes.teaching.judging.control import undecided, wants_odd
from dotsboxes.teaching.judging.mistake_kinds import Mistake
from dotsboxes.teaching.judging.playout import Playout
from dotsboxes.teaching.judging.told import told_chains, told_cut, told_grown, told_line
from dotsboxes.teaching.voice import Voice, boxes, sentences

# Why the long chains and loops matter, where one side gets control after either line.
_WORTH = {
    Mistake.LOOP: N_("Best play gives {keeper} control, but a loop costs four boxes."),
    Mistake.CONTROL_PRICE: N_(
        "Best play gives {keeper} control, but each extra chain costs two boxes."
    ),
    Mistake.CHAIN_CUT: N_("Best play gives {keeper} control, so big chains pay."),
    Mistake.CHAIN_GROWS: N_("Best play gives {keeper} control, so keep the chains small."),
}
_NAMED_MOVES = 4


def gist(found: Contrast, voice: Voice) -> str:
    """Says the one idea that makes the worse line worse, and what becomes of the chains."""
    change = chain_words.change(found, voice) if _tells_of_change(found) else ""
    return sentences(idea(found, voice), change)


def idea(found: Contrast, voice: Voice) -> str:
    """Gives the gist without what becomes of the chains. For a grown chain, that is nothing."""
    if found.kind is Mistake.OTHER:
        return sentences(_("No one idea explains this line."), _moves(found.worse))
    if told_grown(found) and not found.is_of_long_chains:
        return ""
    return _TELLERS.get(found.kind, _worth)(found, voice)


def detail(found: Contrast, voice: Voice) -> str:
    """Has a paragraph on the position, and one that counts out each example."""
    pairs = zip((found.worse, found.better), found.holders, strict=True)
    rows = [
        _undecided(found.worse.start.play(found.worse.lines[0])),
        *(_example(*pair, voice) for pair in pairs),
    ]
    return "\n".join(filter(None, rows))


def chain_rule(position: Position, player: Player, name: str) -> str:
    if wants_odd(position, player):
        return _("An odd number of long chains gives {name} control.").format(name=name)
    return _("An even number of long chains gives {name} control.").format(name=name)


def worth_of_control(total: int, price: int) -> str:
    message = _("Keeping control costs {price} of these {total} boxes: controlled value {value}.")
    value = f"{total - 2 * price:+d}".replace("-", "−") if total != 2 * price else "0"
    return message.format(price=price, total=total, value=value)


def _tells_of_change(found: Contrast) -> bool:
    if found.kind is Mistake.CONTROL:
        return bool(told_cut(found)) and not _opens_a_long_chain(found)
    return found.is_of_long_chains or (found.kind is not Mistake.OTHER and bool(told_grown(found)))


def _opens_a_long_chain(found: Contrast) -> bool:
    return found.is_forced and found.worse.long[0].before == found.worse.start


def _control(found: Contrast, voice: Voice) -> str:
    start, us = found.worse.start, found.worse.start.turn
    if _opens_a_long_chain(found):
        return _("Opening a long chain or loop lets {rival} get control.").format(rival=voice.rival)
    worse, better = found.worse.count, found.better.count
    message = _("Best play now makes {count}.")
    if told_line(found) and not told_cut(found):
        message = _("After {rival}’s {reply}, best play makes {count}.")
    counts = _("{worse}, not {better}") if found.better.keeper == us else "{worse}"
    counts = counts.format(worse=worse, better=better)
    count = message.format(rival=voice.rival, reply=found.reply, count=counts)
    return sentences(chain_rule(start, us, voice.who), count, _forgone(found, voice))


def _forgone(found: Contrast, voice: Voice) -> str:
    """Agrees with Regions, where the nimbers give control to one side and best play does not."""
    holder = found.holders[0]
    if holder in (None, found.worse.keeper):
        return ""
    name = voice.who if holder == found.worse.start.turn else voice.rival
    return _("For {name}, forcing control costs too much.").format(name=name)


def _costly_control(_found: Contrast, voice: Voice) -> str:
    return _("Now {who} can get control, but it costs too much.").format(who=voice.who)


def _worth(found: Contrast, voice: Voice) -> str:
    keeper = voice.who if found.keeper == found.worse.start.turn else voice.rival
    why = _(_WORTH[found.kind]).format(keeper=keeper)
    return sentences(_forgone(found, voice), why)


def _either_way(found: Contrast, voice: Voice) -> str:
    if found.holder is None or found.holder != found.keeper:
        return ""
    keeper = voice.who if found.holder == found.worse.start.turn else voice.rival
    return _("Either way {keeper} can get control.").format(keeper=keeper)


def _cheap_control(_found: Contrast, voice: Voice) -> str:
    return _("Only now does it pay {rival} to keep control.").format(rival=voice.rival)


def _shared_chains(found: Contrast, voice: Voice) -> str:
    us, both = found.worse.start.turn, (found.worse, found.better)
    ours, theirs = ([each.won_from_long(side) for each in both] for side in (us, us.other))
    is_ours = ours[1] - ours[0] > theirs[0] - theirs[1]
    name, (worse, better) = (voice.who, ours) if is_ours else (voice.rival, theirs)
    message = _("Best play gives {name} {worse} of the long chains’ boxes, not {better}.")
    return message.format(name=name, worse=worse, better=better)


def _safe_count(found: Contrast, voice: Voice) -> str:
    message = _("In best play the safe lines run out, and {who} must give first.")
    if found.is_forced:
        message = _("{rival} can get the last safe line, and make {who} give first.")
    return message.format(who=voice.who, rival=voice.rival)


def _vain_sacrifice(found: Contrast, voice: Voice) -> str:
    keeper = voice.who if found.holder == found.worse.start.turn else voice.rival
    message = _("With or without this gift of {given}, {keeper} can get control.")
    given = gift(found.worse.start, found.worse.lines[0])
    return message.format(given=boxes(given), keeper=keeper)


def _must_sacrifice(found: Contrast, voice: Voice) -> str:
    worse, better = (e.sacrificed(e.start.turn) for e in (found.worse, found.better))
    message = _("In best play {who} must now sacrifice {worse}, not {better}.")
    if not better:
        message = _("In best play {who} must now sacrifice {worse}. The better line needs none.")
    said = message.format(who=voice.who, worse=boxes(worse), better=better)
    return sentences(_either_way(found, voice), said)


def _spares_sacrifice(found: Contrast, voice: Voice) -> str:
    worse, better = (e.sacrificed(e.start.turn.other) for e in (found.worse, found.better))
    message = _("In best play the better line makes {rival} sacrifice {better}, not {worse}.")
    if not worse:
        message = _("In best play only the better line makes {rival} sacrifice {better}.")
    said = message.format(rival=voice.rival, worse=worse, better=boxes(better))
    return sentences(_either_way(found, voice), said)


def _short_chains(found: Contrast, voice: Voice) -> str:
    us, both = found.worse.start.turn, (found.worse, found.better)
    worse, better = (words.scoreline(e.offered(us), e.offered(us.other)) for e in both)
    message = _(
        "The short chains are shared differently: in best play {worse} for {who}, not {better}."
    )
    if found.kind is Mistake.LAST_SHORT_CHAIN:
        message = _(
            "In best play the short chains, {sizes}, go in turn, and {rival} now gets the last."
        )
    if found.kind is Mistake.FIRST_SHORT_CHAIN:
        message = _(
            "When the safe lines run out in best play, {who} must now open the first short chain,"
            " not {rival}."
        )
    return message.format(
        who=voice.who,
        rival=voice.rival,
        worse=worse,
        better=better,
        sizes=chain_words.sizes(found.worse.in_turn),
    )


def _short_chain_size(found: Contrast, voice: Voice) -> str:
    message = _("In best play a short chain for {who} shrinks from two boxes to one.")
    if told_chains(found)[0].giver == found.worse.start.turn:
        message = _("In best play a short chain for {rival} grows from one box to two.")
    return sentences(_either_way(found, voice), message.format(who=voice.who, rival=voice.rival))


def _short_chain_count(found: Contrast, voice: Voice) -> str:
    us, both = found.worse.start.turn, (found.worse, found.better)
    name, (worse, better) = voice.rival, (len(each.handed(us.other)) for each in both)
    if worse <= better:
        name, (worse, better) = voice.who, (len(each.handed(us)) for each in both)
    message = _(
        "Once no line is safe, short chains are given in turn."
        " In best play {name} will now get {worse} of them, not {better}."
    )
    return message.format(name=name, worse=worse, better=better)


_TELLERS: dict[Mistake, Callable[[Contrast, Voice], str]] = {
    Mistake.CONTROL: _control,
    Mistake.COSTLY_CONTROL: _costly_control,
    Mistake.CHEAP_CONTROL: _cheap_control,
    Mistake.SHARED_CHAINS: _shared_chains,
    Mistake.SAFE_COUNT: _safe_count,
    Mistake.VAIN_SACRIFICE: _vain_sacrifice,
    Mistake.MUST_SACRIFICE: _must_sacrifice,
    Mistake.SPARES_SACRIFICE: _spares_sacrifice,
    Mistake.LAST_SHORT_CHAIN: _short_chains,
    Mistake.FIRST_SHORT_CHAIN: _short_chains,
    Mistake.SHORT_CHAINS: _short_chains,
    Mistake.SHORT_CHAIN_SIZE: _short_chain_size,
    Mistake.SHORT_CHAIN_COUNT: _short_chain_count,
}


def _undecided(position: Position) -> str:
    if not (names := [str(each.name) for each in undecided(position)]):
        return ""
    count = sum(not chain.is_loop for chain in settled(position))
    message = _("Long chains settled after this line: {count}. Regions undecided: around {lines}.")
    return message.format(count=count, lines=", ".join(names))


def _example(playout: Playout, holder: Player | None, voice: Voice) -> str:
    us = playout.start.turn
    names = {us: voice.who, us.other: voice.rival}
    control = "" if holder is None or not playout.long else _("Here {name} can get control.")
    parts = {
        _("Short chains: {sizes}."): playout.short,
        _("Long chains: {sizes}."): playout.long_chains,
        _("Loops: {sizes}."): playout.loops,
    }
    counted = sentences(
        control.format(name="" if holder is None else names[holder]),
        _moves(playout),
        *(
            message.format(sizes=chain_words.sizes(opened))
            for message, opened in parts.items()
            if opened
        ),
        worth_of_control(playout.long_boxes, playout.price) if playout.long[1:] else "",
    )
    return _("After {line}: {words}").format(line=playout.lines[0], words=counted)


def _moves(playout: Playout) -> str:
    moves = " ".join(map(str, playout.lines[1:][:_NAMED_MOVES]))
    return _("Best play can begin {moves}.").format(moves=moves)
