"""A verdict, in a child's words."""

from dotsboxes.i18n import N_, _
from dotsboxes.rules.chains import offer
from dotsboxes.teaching.analysis import gift
from dotsboxes.teaching.control import chain_to_open, left_by
from dotsboxes.teaching.judge import Mistake, Verdict
from dotsboxes.teaching.voice import Voice, boxes, long_chains, sentences

_WORDS = {
    Mistake.THIRD_SIDE: (
        N_("A third side"),
        N_("There was still a safe line. This one lets {rival} take {given}."),
    ),
    Mistake.UNTAKEN: (
        N_("A box was left"),
        N_("There was something to take. Now {rival} can take {given}."),
    ),
    Mistake.BIGGER_CHAIN: (
        N_("Too big a gift"),
        N_("This gives {rival} {given}. Giving {least} was enough."),
    ),
    Mistake.TOOK_ALL: (
        N_("Too many taken"),
        N_("After taking them all, {who} must draw again. Leaving {spare} makes {rival} move."),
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
        N_("With best play there will be {chains}, and {who} must open first."),
    ),
    Mistake.SAFE_COUNT: (
        N_("The safe lines run out"),
        N_("With best play, {who} will now be the first to give a box away."),
    ),
    Mistake.OTHER: (N_("There was a better line"), N_("This one ends with fewer boxes.")),
}


def title(verdict: Verdict) -> str:
    return _(_WORDS[verdict.mistake][0])


def cost(verdict: Verdict, voice: Voice, cause: str = "") -> str:
    """What went wrong and how it ends, without giving the better line away."""
    if verdict.got is None:
        return _cause(verdict, voice)
    return sentences(cause or _cause(verdict, voice), voice.ending(verdict.got))


def explanation(verdict: Verdict, voice: Voice) -> str:
    if verdict.best is None:
        return cost(verdict, voice)
    instead = _("With {line} instead, {outcome}.")
    if left_by(verdict.position, verdict.better) and verdict.mistake is not Mistake.TOOK_ALL:
        instead = _("With the trick instead, by drawing {line}, {outcome}.")
    outcome = voice.outcome(verdict.best)
    return sentences(cost(verdict, voice), instead.format(line=verdict.better, outcome=outcome))


def _cause(verdict: Verdict, voice: Voice) -> str:
    position, message = verdict.position, _(_WORDS[verdict.mistake][1])
    chain = chain_to_open(position)
    if verdict.mistake is Mistake.TOOK_ALL and chain:
        message = _(
            "After taking them all, {who} must give away {next}. "
            "Leaving {spare} makes {rival} do that."
        )
    if verdict.mistake is Mistake.CHAIN_COUNT and not verdict.long_chains:
        message = _("With best play no long chain is counted, and {who} must open a loop first.")
    return message.format(
        who=voice.who,
        rival=voice.rival,
        given=boxes(gift(position, verdict.line)),
        least=boxes(gift(position, verdict.better)),
        spare=boxes(offer(position).spare),
        next=boxes(len(chain.boxes) if chain else 0),
        chains=long_chains(verdict.long_chains),
    )
