"""Takes a child's name out of one cell or one piece of a sentence, and leaves all else behind."""

import re
import unicodedata

from dotsboxes.club.family_names import has_common_surname
from dotsboxes.club.register import LONGEST_PUPIL_NAME
from dotsboxes.i18n import HAN

MARKER = (
    r"(?:(?:No\.? ?|#|\()?\d{1,3}(?![\d/]|[.-]\d)[号號]?[.、):,]?|[-–—*•·●○▪◦>☐□✓✔]+|[a-z][.)] ) *"
)
_GENDER = r"[MF]|(?i:male|female|boy|girl)|[男女]"
_DIGIT = r"[一二三四五六七八九\d]"
_CHINESE_CLASS = rf"(?:{_DIGIT}(?:年[级級]?)?)? ?\(?{_DIGIT}{{1,2}}\)? ?班(?![级級])"
_PARTICLES = "al bin binti da de del della den der di dos du el la le van von y"

# What a title, a greeting or a total has, and no name does.
_NOT_IN_A_NAME = re.compile(
    r"""\b(?:class(?:es)?|list|register|roster|club|school|academy|primary|year|grade|term|total
    |group|team|teacher|mrs?|ms|miss|dr|names?|surname|pupils|students|children|boys|girls|count
    |printed|generated|exported|report|thanks?|hello|dear|please|regards|absent|unknown|tbc|tbd)\b
    |^(?:date|notes?|pupil|student|table|sheet|none|true|false|present|male|female|boy|girl)$|^hi\b
    |名[单單册冊]|姓名|[学學序编編座][号號]|性[别別]|年[级級]|班[级級主长長]|.班$|[小中][学學]$|[学學][校期年生]|同[学學]
    |[老教][师師]|家[长長]|[合总總共小][计計]|人[数數]|[备備][注註]|[谢謝]{2}|接[龙龍]|[报報]名|[讲講][台臺]|[过過走]道
    |[组組]$|[组組][长長]|^[男女][生性]?$|.族$|社[团團]|棋社|大家|各位|[你您]好|收到|如下|以[上下]|[请請]|通知|[转轉][学學出入]
    |星期|日期|[电電][话話]|座位|制表|[走住][读讀校宿]|[队隊团團委][员員]|.表$|^[共例第无無]""",
    re.VERBOSE | re.IGNORECASE,
)
_SELDOM_A_NAME = re.compile(
    r"(?i)yes|no|reception|(?:mon|tues|wednes|thurs|fri|satur|sun)day|.*[周週][一二三四五六日]"
)
_IN_A_SENTENCE = re.compile(
    r"""\b(?:the|and|are|is|for|here|this|these|that|with|from|have|has|our|your|you|we|of|in|on|at
    |who|all|new|see|sent|coming|morning|afternoon|everyone|attached|below|week)\b""",
    re.VERBOSE | re.IGNORECASE,
)
_WOMAN = "[妈媽]{1,2}|母[亲親]|奶奶|姥姥|外婆"
_KIN = f"{_WOMAN}|爸爸?|家[长長]|父[亲親]|[爷爺]{{2}}|姥[爷爺]|外公"
_RELATIVE = f"(?:[-_~·.]* ?的?(?:{_KIN}).*|(?:同[学學]|小朋友)$)"


def plain(text: str) -> str:
    """Makes wide letters and marks narrow, and drops what cannot be seen."""
    text = re.sub("[①-⑳]", lambda ring: f" {unicodedata.numeric(ring[0]):.0f}. ", text)
    text = unicodedata.normalize("NFKC", text)
    unseen = {ord(each): None for each in set(text) if not each.isprintable()}
    return text.translate(unseen | {ord("\t"): "\t", ord("\n"): "\n"})


def name_in(cell: str, *, is_expected: bool = False) -> str:
    """Returns "" if there is none. Under a heading that promises names, odd ones are believed."""
    if not (text := " ".join(cell[: LONGEST_PUPIL_NAME * 4].split())):
        return ""
    text = re.sub(f"^{MARKER}", "", re.sub(_CHINESE_CLASS, " ", text).strip())
    mark = re.search(r"\(([大小]|[A-EG-LN-Z])\)", text)  # Teachers tell namesakes apart so.
    text = re.sub(r"[(\[【<].*?(?:[)\]】>]|$)|\S+@\S+", " ", text)
    text = re.sub(rf"^\d{{4,}} ?|^@|^['\"]|(?<={HAN}{{2}}) ?{_RELATIVE}", "", text.strip())
    if re.match(r"(?i)page \d|n/a\b", text):
        return ""
    text = _without_details(text)
    if re.search(HAN, text):
        name = _chinese(text, is_expected=is_expected)
    else:
        name = _alphabetic(text, is_expected=is_expected)
    is_doubtful = not is_expected and _SELDOM_A_NAME.fullmatch(name)
    if is_doubtful or len(name) > LONGEST_PUPIL_NAME or _NOT_IN_A_NAME.search(name):
        return ""
    return f"{name}{'' if re.search(HAN, name) else ' '}({mark[1]})" if name and mark else name


def is_detail(cell: str) -> bool:
    """Says whether it is a number, a date, an address or a sex."""
    return bool(re.search(rf"[\d@]|^(?:{_GENDER})$", cell))


def shape_of(cell: str) -> str:
    """Sorts what is no name roughly, so that a list's pattern shows."""
    digits = len(re.findall(r"\d", cell))
    return "long number" if digits > 3 else "number" if digits else "sex" * is_detail(cell)


def is_another_child(cell: str, first: str) -> bool:
    """A name after a child's may be a parent's own, but a mother seldom has the family name."""
    name, child = name_in(cell), name_in(first)
    if not re.match(HAN, name) or name == child:
        return False
    is_marked = all(re.search(_KIN, each) for each in (cell, first))
    is_alike = len(name) == len(child) == 3 and name[:2] == child[:2]
    return is_marked or is_alike or (name[0] == child[0] and bool(re.search(_WOMAN, first)))


def _without_details(text: str) -> str:
    """Cuts it at the first number, dash or sign, with the word that leads up to that."""
    lead = r"(?i:\b(?:born|dob|d\.o\.b|aged?|tel|phone|mobile|year|yr|y|class|grade)\b[.: ]*)"
    chinese_lead = "[电電][话話]|手[机機]|生日|[一二三四五六七八九](?:年[级級]|班)"
    detail = rf"(?<=[ ,])(?:{lead}|[A-Z]{{1,2}})?\d|\d| [-–—]+ |[–—:/+|=]|(?<=..)(?:{chinese_lead})"
    name, *rest = re.split(detail, text, maxsplit=1)
    name = "".join(each for each in name if unicodedata.category(each) != "So").strip(' ,-*"!。~')
    gender = rf"[ ,]+(?:{_GENDER})$" if rest else r"[ ,]+(?i:male|female|boy|girl)$"
    name = re.sub(rf"(?<={HAN}{{2}})[ ,]+[男女]\b.*|{gender}", "", name)
    return re.sub(r"(?<=\w\w)(?<!Jr)\.+$", "", name)


def _chinese(text: str, *, is_expected: bool) -> str:
    """A name of two characters is often padded to the width of three."""
    text = re.sub(f"(?<={HAN})[•・‧.](?={HAN})", "·", text)
    if is_expected or not re.search(f"{HAN}{{2}} {HAN}{{2}}", text):
        text = re.sub(f"(?<={HAN}) (?={HAN})", "", text)
    latin = "[A-Za-z][A-Za-z ,'-]*"
    found = re.fullmatch(f"(?:{latin})?({HAN}+(?:·{HAN}+)*)(?: ?{latin})?", text)
    if not found or len(name := found[1]) < 2:
        return text if is_expected and text.isalpha() else ""
    is_likely = "·" in name or len(name) <= (4 if has_common_surname(name) else 3)
    return text if is_likely or (is_expected and len(name) <= 8) else ""


def _alphabetic(text: str, *, is_expected: bool) -> str:
    family, _comma, given = re.sub(r", (?=[JS]r\b)", " ", text).partition(",")
    words = f"{given} {family}".split()
    letters = re.sub("[-'’. ]", "", name := " ".join(words))
    if not letters or any(unicodedata.category(each)[0] not in "LM" for each in letters):
        return ""
    if is_expected:
        return name if len(words) <= 8 else ""
    small = [each for each in words if each.islower() and each not in _PARTICLES.split()]
    has_its_words = _IN_A_SENTENCE.search(name) and (small or len(words) > 3)
    is_sentence = has_its_words or (len(small) > 1 and name[0].isupper())
    return "" if is_sentence or len(small) > 3 or len(words) > 6 or len(letters) < 2 else name
