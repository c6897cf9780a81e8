"""A review in sentences, for the window and the terminal alike."""

from collections import Counter

from dotsboxes.engine import book
from dotsboxes.i18n import _, ngettext
from dotsboxes.records import words
from dotsboxes.records.record import Record
from dotsboxes.rules import Line, Player, Position
from dotsboxes.rules.chains import LONG, offer
from dotsboxes.rules.regions import chains_left, settled, unsettled
from dotsboxes.teaching.judging import contrast_words, mistake_words
from dotsboxes.teaching.judging.control import controller, price_of_control, total_nimber
from dotsboxes.teaching.judging.judge import judge_by_rules
from dotsboxes.teaching.review.findings import may_guess
from dotsboxes.teaching.review.review import Review
from dotsboxes.teaching.review.standing import Mark, Standing, Swing
from dotsboxes.teaching.voice import Voice, boxes, sentences

_TELLING_DROP = 10  # in a hundred


def title(review: Review, step: int) -> str:
    """Names what is wrong with one move. For most moves it is empty."""
    if verdict := review.verdict(step):
        return mistake_words.title(verdict)
    return mark_name(review.swing(step).mark)


def mark_name(mark: Mark | None) -> str:
    return {
        Mark.DECISIVE: _("This changes who wins"),
        Mark.COSTLY: _("This costs boxes"),
        Mark.LIKELY: _("Probably a mistake"),
        None: "",
    }[mark]


def why(record: Record, review: Review, step: int) -> str:
    """Explains one move, as far as anything is known of it."""
    position, swing = review.positions[step], review.swing(step)
    voice = Voice.about(record, position.turn)
    if verdict := review.verdict(step):
        return mistake_words.explanation(verdict, voice)
    if swing.lost is not None:
        cost = _("It costs {boxes}.").format(boxes=boxes(swing.lost // 2))
        ending = "" if review.positions[step + 1].is_over else voice.ending(swing.after.low)
        return sentences(cost if swing.lost else _("No line was better."), ending)
    if review.is_sure[step]:
        return _("Taking this box cannot be wrong.")
    if not swing.mark:
        return _unmarked(swing, voice) if review.findings.was_tried(position) else ""
    plain, better = judge_by_rules(position, review.lines[step]), favourite(review, step)
    instead = _("{line} keeps it.") if _is_sure_to_keep(review, step) else _("{line} looks better.")
    return sentences(
        _unproven_loss(swing, voice),
        mistake_words.cost(plain, voice) if plain else "",
        instead.format(line=better) if better else "",
    )


def detail(record: Record, review: Review, step: int) -> str:
    """Gives the sums and lines of play behind `why`. For most moves it is empty."""
    verdict, voice = review.verdict(step), Voice.about(record, review.positions[step].turn)
    return mistake_words.detail(verdict, voice) if verdict else ""


def stripes() -> str:
    return _("The striped boxes are still undecided.")


def favourite(review: Review, step: int) -> Line | None:
    """Returns the line to draw instead of a marked one."""
    verdict = review.verdict(step)
    line = verdict.better if verdict else review.findings.favourite(review.positions[step])
    return line if review.swing(step).mark and line != review.lines[step] else None


def _unmarked(swing: Swing, voice: Voice) -> str:
    if swing.after.result == 1:
        message = _("After this line, {who} can win for sure.")
    elif swing.before.result == -1:
        message = _("Whatever the line, {rival} can win.")
    elif swing.after.result == -1:
        message = _("After this line, {rival} can win. It is not sure yet if another was better.")
    else:
        message = _("It is too early in the game to be sure about this line.")
    return message.format(who=voice.who, rival=voice.rival)


def _is_sure_to_keep(review: Review, step: int) -> bool:
    return review.swing(step).mark is Mark.DECISIVE and review.swing(step).before.result == 1


def _unproven_loss(swing: Swing, voice: Voice) -> str:
    before, after = swing.before, swing.after
    if swing.mark is Mark.DECISIVE:
        message = _("{who} had a sure win, and now it is gone.")
        if before.low == 0:
            message = _("{who} had a sure tie, and now {rival} can win.")
    elif swing.mark is Mark.COSTLY:
        message = _("It is sure to cost {who} boxes, but not yet sure how many.")
    elif (before.chance or 0) - (after.chance or 0) > _TELLING_DROP:
        message = _("The chance for {who} seems to fall from {before}% to {after}%.")
    else:
        message = _("It seems to cost {who} several boxes.")
    return message.format(
        who=voice.who, rival=voice.rival, before=before.chance, after=after.chance
    )


def outlook(record: Record, standing: Standing) -> str:
    """Says who is winning a position, given the first player's standing."""
    if record.game.is_over:
        return words.state(record)
    if standing.chance is None:
        position = record.game.position
        is_near = book.covers(position.grid) or may_guess(position)
        return _("Not proven yet.") if is_near else _("The game is still open.")
    leader = Player.FIRST if standing.chance >= 50 else Player.SECOND
    voice = Voice.about(record, leader)
    if standing.is_exact:
        return _("Proven: {outcome}.").format(outcome=voice.outcome(abs(standing.low)))
    if standing.result:
        return _("Proven: {name} can win. The score is not sure yet.").format(name=voice.name)
    chance = max(standing.chance, 100 - standing.chance)
    return _("A guess: {name} has a {chance}% chance.").format(name=voice.name, chance=chance)


def control(record: Record, position: Position, nimbers: dict[Line, int]) -> str:
    """Tells an expert who has control, which is often, but not always, worth having."""
    if not chains_left(position):
        return _("Nothing is left to open, so control does not matter.")
    if (holder := controller(position, nimbers)) is None:
        unknown = _("A region has no nimber yet, so control is not known.")
        return sentences(unknown, _count(record, position))
    name = words.name(record, record.seats[holder])
    if offer(position).spare:
        message = _("{name} can get control, by taking the last boxes or by leaving them.")
        return message.format(name=name)
    total = total_nimber(position, nimbers)
    message = _("The nimbers add up to *{total}, so {name} can get control.")
    return sentences(message.format(total=total, name=name), _count(record, position))


def _count(record: Record, position: Position) -> str:
    """Gives the long chain rule and the count, and once that is final, the controlled value.

    Boxes on offer may hide a double-cross, and long chains that meet at a joint have no one count.
    """
    fixed, joined = settled(position), [each for each in chains_left(position) if any(each.ends)]
    if offer(position).boxes or (joined and all(len(each.boxes) >= LONG for each in joined)):
        return ""
    chains = [len(each.boxes) for each in fixed if not each.is_loop]
    name = words.name(record, record.seats[position.turn])
    rule = contrast_words.chain_rule(position, position.turn, name)
    if joined:
        count, more = _("Settled so far: {count}."), len(unsettled(position))
        rest = _("Not yet settled: {count}.").format(count=more) if more else ""
        return sentences(rule, count.format(count=len(chains)), rest)
    total = sum(len(each.boxes) for each in fixed)
    price = price_of_control(chains, len(fixed) - len(chains))
    count = _("Final count: {count}.").format(count=len(chains))
    return sentences(rule, count, contrast_words.worth_of_control(total, price)) if fixed else ""


def summary(record: Record, review: Review) -> str:
    point = review.turning_point
    if (step := review.costliest() if point is None else point) is None:
        if not any(map(review.is_proven, range(len(review.lines)))):
            return _("It is too early to be sure if any move was a mistake.")
        return _("No mistake was found in the moves that could be proven.")
    message = _("The turning point was move {number}, {name}'s {line}: {what}.")
    if point is None:
        biggest = _("The biggest mistake was move {number}, {name}'s {line}: {what}.")
        message = sentences(_("No move is proven to have changed who wins."), biggest)
    move = record.game.moves[step]
    name, what = words.name(record, record.seats[move.player]), title(review, step).lower()
    return message.format(number=step + 1, name=name, line=move.line, what=what)


def player_summary(record: Record, review: Review, player: Player) -> str:
    counts = Counter(mark for _step, mark in review.marks(player))
    decisive, likely = counts[Mark.DECISIVE], counts[Mark.LIKELY]
    proven, worst = decisive + counts[Mark.COSTLY], review.most_boxes_lost(player)
    made = ngettext(
        "{name} made {count} proven mistake.", "{name} made {count} proven mistakes.", proven
    )
    doubtful = ngettext("{count} line looks doubtful.", "{count} lines look doubtful.", likely)
    name = words.name(record, record.seats[player])
    return sentences(
        (made if proven else _("{name} made no proven mistake.")).format(name=name, count=proven),
        _("{count} changed who wins.").format(count=decisive) if decisive else "",
        _("The worst cost {boxes}.").format(boxes=boxes(worst)) if worst else "",
        doubtful.format(count=likely) if likely else "",
    )


def margin_legend(record: Record) -> str:
    message = _("The number is {name}'s final margin with best play. With ~ it is an estimate.")
    return message.format(name=words.name(record, record.seats[0]))
