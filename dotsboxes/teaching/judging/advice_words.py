"""Words a hint for a child: first the idea, then the line and its reason."""

from typing import NamedTuple

from dotsboxes.i18n import N_, _
from dotsboxes.rules.chains import offer
from dotsboxes.teaching.judging import contrast_words
from dotsboxes.teaching.judging.advice import Advice, Idea
from dotsboxes.teaching.judging.analysis import gift, next_gift
from dotsboxes.teaching.judging.mistake_kinds import Mistake
from dotsboxes.teaching.voice import Voice, boxes, sentences


class _Words(NamedTuple):
    theme: str
    nudge: str
    title: str
    reason: str


_LEAVE_NUDGE = N_("Do you really want every box? Think who must draw next.")
_LEAVE_REASON = N_("{rival} gets {given}, but then has to draw again.")
_WORDS = {
    Idea.TAKE: _Words(
        N_("Take boxes"),
        N_("Is there a box with three sides?"),
        N_("Take the box!"),
        N_("It is yours, and you go again."),
    ),
    Idea.SAFE: _Words(
        N_("Avoid the third side"),
        N_("Keep away from boxes that have two sides."),
        N_("Give nothing away"),
        N_("It gives nothing away."),
    ),
    Idea.COUNT: _Words(
        N_("Count the safe lines"),
        N_("Not every safe line is as good. Count the ones that each would leave."),
        N_("Pick the right safe line"),
        N_("It gives nothing away, and some other safe lines end worse."),
    ),
    Idea.LEAST: _Words(
        N_("Give away the least"),
        N_("Every line gives something away. Which gives the least?"),
        N_("Give away the least"),
        N_("It gives {rival} {given}, and no line gives less."),
    ),
    Idea.LEAVE_TWO: _Words(N_("Leave two"), _LEAVE_NUDGE, N_("Leave the last two!"), _LEAVE_REASON),
    Idea.TAKE_ALL: _Words(
        N_("Take everything"),
        N_("You could leave boxes here. Count what is left: is it worth it?"),
        N_("Take them all"),
        "",
    ),
    Idea.MIDDLE: _Words(
        N_("Open it in the middle"),
        N_("You must give boxes away. How can you stop them being handed back?"),
        N_("Open it in the middle"),
        N_("{rival} gets {given}, and cannot hand them back."),
    ),
    Idea.LEAVE_FOUR: _Words(
        N_("Leave four"), _LEAVE_NUDGE, N_("Leave the last four!"), _LEAVE_REASON
    ),
    Idea.CHAIN_RULE: _Words(
        N_("The long chain rule"),
        N_("Count the long chains. One safe line can change how many there will be."),
        N_("Win the long chains"),
        "",
    ),
    Idea.SACRIFICE: _Words(
        N_("Sacrifice"),
        N_("Sometimes it pays to give a box away. Where could you?"),
        N_("Give something away"),
        N_("It gives {rival} {given} on purpose."),
    ),
    Idea.ORDER: _Words(
        N_("Which chain first?"),
        N_("Every line gives something away. The smallest gift is not always the best."),
        N_("Give these away first"),
        N_("It gives {rival} {given}."),
    ),
}


def theme(idea: Idea) -> str:
    return _(_WORDS[idea].theme)


def nudge(advice: Advice) -> str:
    position = advice.position
    if advice.idea is Idea.LEAST and len({gift(position, e) for e in position.open_lines}) == 1:
        given = boxes(gift(position, advice.line))
        return _("Every line gives away {given}. You still have to draw one.").format(given=given)
    if advice.idea is Idea.SAFE and not any(gift(position, e) for e in position.open_lines):
        return _("No line gives anything away yet.")
    return _(_WORDS[advice.idea].nudge)


def title(advice: Advice) -> str:
    return _(_WORDS[advice.idea].title)


def reason(advice: Advice, voice: Voice) -> str:
    why = _WORDS[advice.idea].reason
    because = (why and _(why)).format(
        rival=voice.rival,
        given=boxes(gift(advice.position, advice.line)),
    )
    why_not = _why_not(advice, voice)
    if why_not and advice.idea is Idea.COUNT:
        because = ""
    draw = sentences(_("Draw {line}.").format(line=advice.line), because, _ending(advice, voice))
    return "\n".join(filter(None, (_other_way(advice, voice), draw, why_not)))


def _why_not(advice: Advice, voice: Voice) -> str:
    if not (found := advice.contrast) or found.kind is Mistake.OTHER:
        return ""
    why_not = _("Why not {line}?").format(line=found.worse.lines[0])
    return sentences(why_not, contrast_words.gist(found, voice))


def _ending(advice: Advice, voice: Voice) -> str:
    if advice.margin is not None:
        ending = _("Even so, {outcome}.") if advice.margin < 0 else _("Then {outcome}.")
        return ending.format(outcome=voice.outcome(advice.margin))
    return "" if advice.idea is Idea.TAKE else _("It is too early to be sure, but it looks good.")


def _other_way(advice: Advice, voice: Voice) -> str:
    if advice.otherwise is None or advice.otherwise == advice.margin or advice.idea is Idea.TAKE:
        return ""
    least_next = next_gift(advice.position)
    if advice.idea is Idea.TAKE_ALL:
        message = _("If you leave {spare}, {outcome}.")
    elif least_next:
        message = _("If you take them, you must give away {next}, and {outcome}.")
    else:
        message = _("If you take them, {outcome}.")
    return message.format(
        spare=boxes(offer(advice.position).spare),
        next=boxes(least_next),
        outcome=voice.outcome(advice.otherwise),
    )
