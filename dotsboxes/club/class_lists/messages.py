"""Finds the names in lines that make no table: a numbered list, an email or a chat."""

import re
from collections.abc import Sequence

from dotsboxes.club.class_lists.headings import HeadingKind, heading_of
from dotsboxes.club.class_lists.names import MARKER, is_another_child, is_detail, name_in, shape_of
from dotsboxes.club.class_lists.tables import repeats
from dotsboxes.i18n import HAN

_SIGN_OFF = re.compile(
    r"(?:many |kind |best |warm )?(?:thanks|thank you|regards|wishes|cheers|sincerely|yours)\b"
    r"|best,?$|--$|sent from|[谢謝]{2}|此致",
    re.IGNORECASE,
)
_GREETING = re.compile(r"(?:hi|hello|hey|dear|good (?:morning|afternoon))\b[^,!.:]*[,!.]?", re.I)
_CHAT_STAMP = re.compile(
    r"^(?:\[[\d/.,: apm-]{5,}\]|[\d/.]{6,},? [\d: apm]{4,} -) [^:]{1,40}: ", re.I
)
_CAPITALISED = r"[A-ZÀ-Þ][\w'’-]*(?: [A-ZÀ-Þ][\w'’-]*){0,3}"
_NAME = f"(?:{HAN}{{2,4}}(?!{HAN}|:)|{_CAPITALISED})"
_POST = re.compile(
    rf"({HAN}{{0,4}}(?:[组組班队隊][长長]|委[员員]|代表|值日生)"
    r"|(?i:(?:^[a-z]+[ -])?\b(?:captain|leader|monitor)s?))"
    rf" ?: ?({_NAME}(?:(?:、|, ?| and ){_NAME})*)"
)


def without_second_mentions(lines: Sequence[str]) -> list[str]:
    """Whoever has a post, as in “Captain: Ada”, is no new child if the list has them elsewhere."""
    rest = "\n".join(_POST.sub("", line) for line in lines)
    known = set(re.findall(_NAME, rest))

    def only_new(post: re.Match[str]) -> str:
        new = [each for each in re.findall(_NAME, post[2]) if each not in known]
        known.update(new)
        return f"{post[1]}:{'、'.join(new)}" if new else ""

    return [_POST.sub(only_new, line) for line in lines]


def body(lines: Sequence[str]) -> list[str]:
    """Leaves out a greeting, and a signature with all that follows it."""
    kept, has_names = list[str](), False
    for line in lines:
        if _SIGN_OFF.match(line.strip()) and has_names:
            break
        greeting = _GREETING.match(line := _CHAT_STAMP.sub("", line))
        kept.append(line[greeting.end() :] if greeting else line)
        has_names = has_names or bool(names_in_line(kept[-1]))
    return kept


def names_in_message(lines: Sequence[str]) -> list[str]:
    """Where lines are numbered, what stands above them or apart from them is not of the list."""
    lines = [line.strip() for line in lines]
    marked = [n for n, line in enumerate(lines) if re.match(MARKER, line) and names_in_line(line)]
    if len(marked) > 1:
        end = next((n for n in range(marked[-1], len(lines)) if not lines[n]), len(lines))
        lines = lines[marked[0] : end]
    lines = list(filter(None, lines))
    if len(lines) == 1 and re.fullmatch(r"(?:[A-Z][a-z]+ +){3,}[A-Z][a-z]+", lines[0]):
        return list(filter(None, map(name_in, lines[0].split())))
    turned = _turned_round(lines)
    return [
        name
        for line in lines
        for name in ([name_in(line)] if line in turned else names_in_line(line))
    ]


def names_in_line(line: str) -> list[str]:
    line = re.sub(f"(?<={HAN})/(?={HAN})", "、", line)
    line = re.sub(r"\((?![大小A-Z\d]\d?\))[^()]*\)|<[^<>]*>", " ", line.strip())
    entries = re.split(r"(?:^|(?<=[\s,;、])|(?<=[^\x00-\x7f]))\d{1,3}[.、)] ?(?=[^\d\s])", line)
    is_numbered = len(entries) > 1 or bool(re.match(MARKER, line))
    return [name for each in entries for name in _in_entry(each, is_numbered=is_numbered)]


def spaced(line: str) -> list[str]:
    """Cuts Chinese at its spaces, but for those that pad a name or join it to an English one."""
    single = f"(?<!{HAN})(?![男女]\\b)({HAN}) +(?![男女]\\b)({HAN})(?!{HAN})"
    gap = r"\t|(?<![A-Za-z ]) +" if re.match("[A-Za-z]", line) else r"\t| +(?![A-Za-z ])"
    return re.split(gap, re.sub(single, r"\1\2", line.strip()))


def _turned_round(lines: Sequence[str]) -> set[str]:
    """Finds those such as “Stone, Ada”: where most are so, or where the others are whole names."""
    turned = list(filter(_is_turned_round, lines))
    if len(turned) > max(1, len(lines) / 2):
        return set(turned)
    others = [names_in_line(line) for line in lines if line not in turned]
    whole = [names for names in others if len(names) == 1 and re.search(f" |{HAN}", names[0])]
    if len(whole) <= len(others) / 2:
        return set()
    return {line for line in turned if re.match(rf"(?:{MARKER})? ?\S+,", line)}


def _is_turned_round(line: str) -> bool:
    family, *given = re.sub(f"^{MARKER}", "", line).split(",")
    is_short = len(given) == 1 and 1 in (len(family.split()), len(given[0].split()))
    return (
        is_short
        and ":" not in line
        and not re.search(HAN, line)
        and all(map(name_in, (line, *given)))
    )


def _in_entry(entry: str, *, is_numbered: bool) -> list[str]:
    """What is before a colon may be a greeting, a label, or a name with details after it."""
    label, *rest = re.split(r"(?<!\d):|:(?!\d)", entry)
    while len(rest) > 1 and not re.search(r"[\s,;]", rest[0].strip()):
        label, *rest = rest
    if not rest:
        return _in_sentences(entry, is_numbered=is_numbered)
    text = re.sub(r"[\s,;]\S+$", "", rest[0]) if len(rest) > 1 else rest[0]
    after = _in_sentences(text, is_numbered=False)
    is_greeting = re.search("各位|[你您]好|大家", label) or len(label.split()) > 3
    kind = None if is_greeting else heading_of(re.split("[,.!。]", label)[-1].strip())
    is_aside = kind is HeadingKind.DETAIL and (len(after) < 3 or label.lower() in ("to", "cc"))
    if kind is HeadingKind.ADULT or is_aside:
        return []
    before = name_in(label) if text.strip() and not kind else ""
    return [before] if before and (is_numbered or not after) else after


def _in_sentences(text: str, *, is_numbered: bool) -> list[str]:
    """Of several sentences, those that list names count."""
    sentences = re.split(r"(?<=[a-z]{3})(?<!Mrs)\. |[!?。]", text)
    found = [_in_sentence(each, is_numbered=is_numbered) for each in sentences]
    lists = [names for names in found if len(names) > 1]
    if not lists and not is_numbered and all(found[:-1]):
        lists = found
    return [name for names in lists for name in names] or found[0]


def _in_sentence(text: str, *, is_numbered: bool) -> list[str]:
    if re.search(HAN, text):
        pieces = _chinese_pieces(text)
    elif ";" in text and all(map(_is_turned_round, text.strip("; ").split(";"))):
        pieces = text.split(";")
    else:
        pieces = _english_pieces(text)
    pieces = [each.strip() for each in pieces if each.strip()]
    names = list(map(name_in, pieces))
    kinds, found = list(map(bool, names)), list(filter(None, names))
    has_details = any(is_detail(e) for e, name in zip(pieces, names, strict=True) if not name)
    shapes = [kind or shape_of(each) for each, kind in zip(pieces, kinds, strict=True)]
    is_a_run = "111" in "".join(str(int(each)) for each in kinds) or "、" in text.strip("、 ")
    if (has_details or is_numbered) and not is_a_run and not (has_details and repeats(shapes)):
        named = [each for each, kind in zip(pieces, kinds, strict=True) if kind]
        return found[:1] + [name_in(e) for e in named[1:] if is_another_child(e, named[0])]
    return found


def _chinese_pieces(text: str) -> list[str]:
    """Where names are parted by 、, the clauses around them are left out."""
    clauses = re.split("[,;]", text)
    listing = [each for each in clauses if "、" in each.strip("、 ")]
    pieces: list[str] = []
    for clause in clauses:
        if clause in listing:
            first, *middle, last = clause.strip("、 ").split("、")
            first = spaced(first)[-1]
            first = name_in(first) or re.split("[有是为為]|包括", first)[-1]
            last = re.split(
                rf"(?<={HAN}{{2}})(?:等|共|[参參]加|都|[一二两三四五六七八九十]+[位名个人])", last
            )[0]
            ends = re.split(rf"(?<={HAN}{{2}})(?:和|以?及|[与與]|[还還]有)(?={HAN}{{2}})", last)
            pieces += [first, *middle, *ends]
        else:
            pieces += spaced(clause.strip("、 "))
    return pieces


def _english_pieces(text: str) -> list[str]:
    """A sentence may run up to the first name, and on from the last."""
    pieces = [each.strip() for each in re.split(r"[,;、\t](?! [JS]r\b)| (?:and|&|/) | {3,}", text)]
    places = [place for place, each in enumerate(pieces) if name_in(each)]
    if len(pieces) > 2 and places:
        before, after = places[0] - 1, places[-1] + 1
        if before >= 0 and (end := re.search(f"(?<=[a-z-] ){_CAPITALISED}$", pieces[before])):
            pieces[before] = end[0]
        if after < len(pieces) and (start := re.match(f"{_CAPITALISED}(?= [a-z])", pieces[after])):
            pieces[after] = start[0] if " and " in text else ""
    return pieces
