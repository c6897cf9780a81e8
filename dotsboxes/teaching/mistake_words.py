"""A verdict, in a child's words."""

from dotsboxes.i18n import N_, _
from dotsboxes.records import words
from dotsboxes.rules.chains import offer
from dotsboxes.teaching.analysis import gift
from dotsboxes.teaching.control import chain_to_open, left_by
from dotsboxes.teaching.judge import GIFTS, Mistake, Verdict
from dotsboxes.teaching.voice import Voice, boxes, long_chains, sentences

_WORDS = {
    Mistake.THIRD_SIDE: (
        N_("A third side"),
        N_("That line lets {rival} take {given}. Another line gives nothing away."),
    ),
    Mistake.UNTAKEN: (
        N_("A box was left"),
        N_("There was something to take. Now {rival} can take {given}."),
    ),
    Mistake.LEFT_A_SAFE_LINE: (
        N_("Count the safe lines"),
        N_("That line is safe, but {rival} still has a safe line. Another leaves none."),
    ),
    Mistake.SAFE_COUNT: (
        N_("The safe lines run out"),
        N_("Now {rival} can get the last safe line, and {who} must give first."),
    ),
    Mistake.BIGGER_CHAIN: (
        N_("Too big a gift"),
        N_("This gives {rival} {given}. Giving {least} was enough."),
    ),
    Mistake.TOOK_ALL: (
        N_("Too many taken"),
        N_("After taking them all, {who} must draw again."),
    ),
    Mistake.LEFT_EARLY: (
        N_("Too soon"),
        N_("That leaves {rival} {given}. Keep taking until just {spare} are left."),
    ),
    Mistake.LEFT_WRONGLY: (
        N_("Not quite the trick"),
        N_("That leaves {rival} {given}, but not in the right way."),
    ),
    Mistake.LEFT_TWO: (
        N_("Time to take them all"),
        N_("Leaving {given} costs more here than it wins back."),
    ),
    Mistake.TWO_AT_END: (
        N_("Opened at the end"),
        N_("Now {rival} can hand these two boxes back. A line in their middle stops that."),
    ),
    Mistake.CHAIN_COUNT: (
        N_("The fight for the long chains"),
        N_("It can now go like this: the game has {chains}, and {who} must open one first."),
    ),
    Mistake.NO_SACRIFICE: (
        N_("A sacrifice was better"),
        N_("Here it pays to give {rival} {least} on purpose."),
    ),
    Mistake.WRONG_ORDER: (
        N_("Another one first"),
        N_("That gives only {given} now. But opening a bigger one first ends better."),
    ),
    Mistake.OTHER: (N_("There was a better line"), N_("This one ends with fewer boxes.")),
}


def title(verdict: Verdict) -> str:
    return _(_WORDS[verdict.mistake][0])


def cost(verdict: Verdict, voice: Voice) -> str:
    """What went wrong and how it ends, without naming the better line."""
    ending = "" if verdict.got is None or verdict.mistake in GIFTS else _ending(verdict.got, voice)
    return sentences(_cause(verdict, voice), ending, _how(verdict))


def explanation(verdict: Verdict, voice: Voice) -> str:
    if verdict.best is None or verdict.got is None:
        return _cause(verdict, voice)
    instead = _("With {line} instead, {outcome}.")
    if left_by(verdict.position, verdict.better):
        instead = _("Leave {spare} with {line} instead, and {outcome}.")
    instead = instead.format(
        line=verdict.better,
        spare=boxes(offer(verdict.position).spare),
        outcome=voice.outcome(verdict.best),
    )
    return sentences(_cause(verdict, voice), _ending(verdict.got, voice), instead)


def _ending(margin: int, voice: Voice) -> str:
    if margin:
        return voice.ending(margin)
    half = voice.boxes // 2
    return _("Now it may be only a draw, {score}.").format(score=words.scoreline(half, half))


def _how(verdict: Verdict) -> str:
    if verdict.mistake not in (Mistake.TOOK_ALL, Mistake.LEFT_WRONGLY):
        return ""
    if offer(verdict.position).spare == 4:
        return _("To leave four, draw the line in their middle.")
    return _("To leave two, skip one line and close the far end.")


def _cause(verdict: Verdict, voice: Voice) -> str:
    position, message = verdict.position, _(_WORDS[verdict.mistake][1])
    chain = chain_to_open(position)
    if verdict.mistake is Mistake.TOOK_ALL and chain:
        message = _("After taking them all, {who} must draw again, and give away {next}.")
    if verdict.mistake is Mistake.CHAIN_COUNT and not verdict.long_chains:
        message = _("It can now go like this: no long chain forms, and {who} must open a loop.")
    return message.format(
        who=voice.who,
        rival=voice.rival,
        given=boxes(gift(position, verdict.line)),
        least=boxes(gift(position, verdict.better)),
        spare=boxes(offer(position).spare),
        next=boxes(len(chain.boxes) if chain else 0),
        chains=long_chains(verdict.long_chains),
    )
