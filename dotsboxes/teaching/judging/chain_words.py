"""Words what becomes of the long chains and loops in a contrast's two examples."""

from dotsboxes.i18n import _
from dotsboxes.teaching.judging.contrast import Contrast
from dotsboxes.teaching.judging.cuts import Cut
from dotsboxes.teaching.judging.playout import OpenedChain
from dotsboxes.teaching.judging.told import told_cut, told_grown, told_line
from dotsboxes.teaching.voice import Voice


def change(found: Contrast, voice: Voice) -> str:
    """Names the line that cuts a chain or a loop, or else how each line ends."""
    worse, better = found.worse, found.better
    if cut := told_cut(found):
        return _cut_instead(cut, found) if cut.whole in worse.long else _cut_now(cut, found, voice)
    if grown := told_grown(found):
        message = _("The boxes that {better} gives up now become part of {whole}.")
        return message.format(better=better.lines[0], whole=_named([grown]))
    if _named(worse.ending) == _named(better.ending):
        return ""
    message = _("The ending is now {now}, not {instead}.")
    if told_line(found):
        message = _("After {rival}’s {reply}, the ending is {now}, not {instead}.")
    are_chains = all(0 < each.count == len(each.ending) for each in (worse, better))
    instead = sizes(better.ending) if are_chains else _named(better.ending)
    return message.format(
        rival=voice.rival, reply=found.reply, now=_named(worse.ending), instead=instead
    )


def sizes(opened: list[OpenedChain]) -> str:
    return "+".join(str(len(each.boxes)) for each in opened)


def _cut_now(cut: Cut, found: Contrast, voice: Voice) -> str:
    message = _("Now {rival}’s {line} {cuts}.")
    if cut.line == found.worse.lines[0]:
        message = _("This line {cuts}.")
    return message.format(rival=voice.rival, line=cut.line, cuts=_cuts(cut, _named([cut.whole])))


def _cut_instead(cut: Cut, found: Contrast) -> str:
    better = found.better.lines[0]
    message = _("This allows {whole}, but {line} {cuts}.")
    if cut.line != better:
        message = _("This allows {whole}, but {better} followed by {line} {cuts}.")
    whole, cuts = _named([cut.whole]), _cuts(cut, _("it"))
    return message.format(whole=whole, better=better, line=cut.line, cuts=cuts)


def _cuts(cut: Cut, whole: str) -> str:
    message = _("stops {whole}")
    if cut.pieces and cut.whole.is_loop:
        message = _("turns {whole} into a chain")
    elif cut.pieces:
        message = _("splits {whole} in two") if cut.pieces[1:] else _("cuts {whole} down to {size}")
    return message.format(whole=whole, size=sizes(cut.pieces))


def _named(opened: list[OpenedChain]) -> str:
    chains = [each for each in opened if not each.is_loop]
    loops = [each for each in opened if each.is_loop]
    of_chains = _("chains of {sizes}") if chains[1:] else _("a chain of {sizes}")
    of_loops = _("loops of {sizes}") if loops[1:] else _("a loop of {sizes}")
    of_chains, of_loops = of_chains.format(sizes=sizes(chains)), of_loops.format(sizes=sizes(loops))
    if chains and loops:
        return _("{chains} and {loops}").format(chains=of_chains, loops=of_loops)
    return of_chains if chains else of_loops if loops else _("only short chains")
