"""Words a verdict for a child."""

from dotsboxes.i18n import N_, _
from dotsboxes.records import words
from dotsboxes.rules.chains import offer
from dotsboxes.teaching.judging import contrast_words, plain_words
from dotsboxes.teaching.judging.analysis import gift, next_gift
from dotsboxes.teaching.judging.control import left_by
from dotsboxes.teaching.judging.judge import Verdict
from dotsboxes.teaching.judging.mistake_kinds import GIFTS, Mistake
from dotsboxes.teaching.voice import Voice, boxes, sentences

_MOST_WORDS = 54  # in a reason, which leaves room for a sentence on its marks
_WORDS = {
    Mistake.THIRD_SIDE: (
        N_("A third side"),
        N_("That line is a third side, and lets {rival} take {given}."),
    ),
    Mistake.UNTAKEN: (
        N_("A box was left"),
        N_("That line misses a box, so {rival} can take {given}."),
    ),
    Mistake.LEFT_A_SAFE_LINE: (
        N_("Count the safe lines"),
        N_("That line is safe, but {rival} still has a safe line. Another leaves none."),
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
    Mistake.LOOP_FIRST: (
        N_("Open the loop first"),
        N_("To keep control, {rival} must leave four boxes of a loop, but only two of a chain."),
    ),
    Mistake.NO_SACRIFICE: (
        N_("A sacrifice was better"),
        N_("It pays to give {rival} {least} on purpose."),
    ),
    Mistake.WRONG_ORDER: (
        N_("Another one first"),
        N_("It pays to open a bigger one first."),
    ),
    Mistake.OTHER: (N_("There was a better line"), N_("This one ends with fewer boxes.")),
}
# These say only what was better, so a contrast adds why.
_UNEXPLAINED = (Mistake.NO_SACRIFICE, Mistake.WRONG_ORDER)
# The words for these are in `contrast_words`.
_TITLES = {
    Mistake.SAFE_COUNT: N_("The safe lines run out"),
    Mistake.CONTROL: N_("The fight for control"),
    Mistake.COSTLY_CONTROL: N_("Control at too high a price"),
    Mistake.LOOP: N_("A loop makes the difference"),
    Mistake.CONTROL_PRICE: N_("What control costs"),
    Mistake.CHAIN_GROWS: N_("The long chains grow"),
    Mistake.CHAIN_CUT: N_("The long chains shrink"),
    Mistake.CHEAP_CONTROL: N_("Now control pays"),
    Mistake.SHARED_CHAINS: N_("The long chains are shared"),
    Mistake.VAIN_SACRIFICE: N_("A gift in vain"),
    Mistake.MUST_SACRIFICE: N_("It takes a sacrifice later"),
    Mistake.SPARES_SACRIFICE: N_("Make them pay"),
    Mistake.FIRST_SHORT_CHAIN: N_("The first short chain"),
    Mistake.SHORT_CHAIN_SIZE: N_("One box or two"),
    Mistake.SHORT_CHAIN_COUNT: N_("Count the short chains"),
    Mistake.LAST_SHORT_CHAIN: N_("The last short chain"),
    Mistake.SHORT_CHAINS: N_("The short chains count too"),
}


def title(verdict: Verdict) -> str:
    if verdict.beyond:
        return _("A hard one to see")
    return _(_TITLES.get(verdict.mistake) or _WORDS[verdict.mistake][0])


def cost(verdict: Verdict, voice: Voice) -> str:
    """Says what went wrong and how it ends, without naming the better line."""
    ending = "" if verdict.got is None or verdict.mistake in GIFTS else _ending(verdict.got, voice)
    return sentences(_cause(verdict, voice), ending, _how(verdict))


def explanation(verdict: Verdict, voice: Voice) -> str:
    """Gives one idea, and then how each of the two lines ends."""
    if verdict.best is None or verdict.got is None:
        return _cause(verdict, voice)
    instead = _("With {line} instead, {outcome}.")
    if left_by(verdict.position, verdict.better):
        instead = _("Leave {spare} with {line} instead, and {outcome}.")
    elif verdict.contrast and verdict.contrast.is_of_long_chains and not verdict.changes_result:
        instead = _("With {line}, it is {score}.")
    instead = instead.format(
        line=verdict.better,
        spare=boxes(offer(verdict.position).spare),
        outcome=voice.outcome(verdict.best),
        score=voice.score(verdict.best),
    )
    cause, ends = _cause(verdict, voice), sentences(_ending(verdict.got, voice), instead)
    if verdict.contrast and len(f"{cause} {ends}".split()) > _MOST_WORDS:  # The board shows it too.
        cause = _cause(verdict, voice, is_brief=True) or cause
    return sentences(cause, ends)


def detail(verdict: Verdict, voice: Voice) -> str:
    """Gives the sums and the lines of play, or nothing if they are not known."""
    return contrast_words.detail(verdict.contrast, voice) if verdict.contrast else ""


def _ending(margin: int, voice: Voice) -> str:
    if margin > 0:
        return _("Even so, {outcome}.").format(outcome=voice.outcome(margin))
    if margin:
        return voice.ending(margin)
    half = voice.boxes // 2
    return _("Now best play is only a draw, {score}.").format(score=words.scoreline(half, half))


def _how(verdict: Verdict) -> str:
    if verdict.mistake not in (Mistake.TOOK_ALL, Mistake.LEFT_WRONGLY):
        return ""
    if offer(verdict.position).spare == 4:
        return _("To leave four, draw the line in their middle.")
    return _("To leave two, skip one line and close the far end.")


def _cause(verdict: Verdict, voice: Voice, *, is_brief: bool = False) -> str:
    """A brief one leaves out what becomes of the chains."""
    if verdict.beyond:
        return plain_words.reason(verdict.beyond, voice)
    found, tell = verdict.contrast, contrast_words.idea if is_brief else contrast_words.gist
    if found and verdict.mistake is found.kind:
        return tell(found, voice)
    position, message = verdict.position, _(_WORDS[verdict.mistake][1])
    least_next = next_gift(position) if verdict.mistake is Mistake.TOOK_ALL else 0
    if least_next:
        message = _("After taking them all, {who} must draw again, and give away {next}.")
    cause = message.format(
        who=voice.who,
        rival=voice.rival,
        given=boxes(gift(position, verdict.line)),
        least=boxes(gift(position, verdict.better)),
        spare=boxes(offer(position).spare),
        next=boxes(least_next),
    )
    if found and verdict.mistake in _UNEXPLAINED and found.kind is not Mistake.OTHER:
        return sentences(cause, tell(found, voice))
    if found and verdict.costs_more_than_its_gift:
        return sentences(cause, tell(found, voice))
    if found and verdict.mistake is Mistake.TOOK_ALL and found.kind is Mistake.CONTROL:
        lost = _("That hands control to {rival}.") if found.is_forced else ""
        return sentences(cause, lost.format(rival=voice.rival))
    return cause
