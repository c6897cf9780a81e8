"""Why a line was wrong, for a player who has not had the lesson. It needs none of its words."""

from dotsboxes.i18n import N_, _
from dotsboxes.teaching.judging.analysis import gift
from dotsboxes.teaching.judging.contrast import Contrast
from dotsboxes.teaching.judging.judge import Verdict
from dotsboxes.teaching.judging.mistake_kinds import Mistake
from dotsboxes.teaching.voice import Voice, boxes

_ON_THE_BOARD = {
    Mistake.LEFT_A_SAFE_LINE: N_("Another line would have left {rival} nothing but third sides."),
    Mistake.TOOK_ALL: N_("Whoever takes every box must draw again. Leaving a few was better."),
    Mistake.TWO_AT_END: N_("{rival} could hand these two boxes back, and make you draw again."),
    Mistake.NO_SACRIFICE: N_("It sounds odd, but here it was better to give {least} away."),
    Mistake.WRONG_ORDER: N_("It sounds odd, but here it was better to give more away first."),
}


def reason(verdict: Verdict, voice: Voice) -> str:
    if message := _ON_THE_BOARD.get(verdict.mistake):
        least = boxes(gift(verdict.position, verdict.better))
        return _(message).format(rival=voice.rival, least=least)
    later = verdict.contrast and _later(verdict.contrast, voice)
    return later or _("This line looks fine, but another was better.")


def _later(found: Contrast, voice: Voice) -> str:
    """Names the first thing that goes differently, or else the gifts where most is lost."""
    both = worse, better = found.worse, found.better
    us, them = worse.start.turn, worse.start.turn.other
    big, small = [e.won_from_long(them) for e in both], [e.offered(them) for e in both]
    now, instead = max(big, small, key=lambda counts: counts[0] - counts[1])
    if found.kind is Mistake.SAFE_COUNT:
        message = _("If both play their best, you are now the first who has to give a box away.")
    elif worse.opener == us and better.opener == them:
        now = len(worse.long[0].boxes)
        message = _("If both play their best, you are now the first to make a big gift: {now}.")
    elif found.kind is Mistake.LAST_SHORT_CHAIN:
        message = _("If both play their best, the last small gift now goes to {rival}.")
    elif now <= instead:
        return ""
    elif [now, instead] == big:
        message = _("If both play their best, {rival} now gets {now} from big gifts, not {was}.")
    else:
        message = _("If both play their best, {rival} now gets {now} from small gifts, not {was}.")
    return message.format(rival=voice.rival, now=boxes(now), was=instead)
