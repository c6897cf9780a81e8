"""Says what the heading of a column, or the label before a colon, stands for."""

import re
from enum import Enum, auto

from dotsboxes.i18n import HAN


class HeadingKind(Enum):
    NAME = auto()
    GIVEN = auto()
    FAMILY = auto()
    GROUP = auto()  # such as Boys or Table 2, under which are names
    ADULT = auto()  # under which are names, but not pupils'
    DETAIL = auto()


_PUPIL = r"""(?:student|pupil|kid|learner|player|participant|member|attendee)s?|child(?:ren)?
    |[学學][生员員]|幼[儿兒]|[儿兒]童|孩子|[选選]手|同[学學]|[队隊成][员員]|考生|新生"""
_KIND = "legal|preferred|chosen|full|display|english|chinese|of|the|[中英]文"
_GIVEN = "(?:first|fore|given|christian)(?:names?)?|knownas"
_FAMILY = "(?:last|sur|family)(?:names?)?"
_NAMES = {
    HeadingKind.NAME: rf"""(?:names?)?
        (?:(?:{_GIVEN})(?:and)?(?:{_FAMILY})|(?:{_FAMILY})(?:{_GIVEN}))
        |names?(?:and(?:{_FAMILY}))?|姓名|名字|名[单單]|全名|""",
    HeadingKind.GIVEN: f"{_GIVEN}|名",
    HeadingKind.FAMILY: f"{_FAMILY}|姓氏?",
}
_ADULT = r"""\b(?:parent|guardian|mother|father|mum|mom|dad|carer|contact|teacher|tutor|coach
    |assistant|staff|ta)s?\b|家[长長]|父|母|爸|[妈媽]|[监監][护護]|[联聯][系絡]人|[老教导導][师師]|主任
    |教[练練]|制表|填表|[负負][责責]人"""
_GROUP = r"""boys|girls|(?:[a-z]+\ )?(?:group|table|team|row|set)(?:\ \w)?|[男女]生
    |第?\w{1,2}小?[组組排列队隊]"""
_DETAIL = r"""(?:.*\ )?(?:no|nr|num|number|id|upn|gender|sex|dob|birth|birthday|born|date|age|year
    |grade|class|form|reg|room|homeroom|school|e?mail|phone|telephone|tel|mobile|address|notes?
    |comments?|allerg\w+|medical|score|total|term|time|venue|place|subject|from|to|sent|cc|level
    |middle|initials?|nickname|username|status|attendance|printed|generated)(?:\ .*)?
    |.*(?:[号號]|性[别別]|出生|生日|日期|年[龄齡级級]|班[级級别別]|民族|[电電][话話]|手[机機]|[地住]址|[备備][注註]
    |籍|身份[证證]|[学學]校|成[绩績]|[时時][间間]|地[点點]|人[数數]|方式|拼音|曾用名|[签簽][名到字]).*"""


def heading_of(cell: str) -> HeadingKind | None:
    """A heading in two languages is read in each."""
    if len(cell) > 60:
        return None
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell).casefold()
    if re.search(_ADULT, text.replace("_", " "), re.VERBOSE):
        return HeadingKind.ADULT
    text = re.sub(r"\(.*?\)|['’]s\b", "", text).replace("&", " and ")
    chinese = "".join(re.findall(f"{HAN}|[0-9]", text)) if re.search(HAN, text) else ""
    english = " ".join(re.findall(r"[^\W_]+", re.sub(HAN, "", text)))
    return _heading(chinese) or _heading(english)


def _heading(text: str) -> HeadingKind | None:
    if not text:
        return None
    rest = re.sub(f"{_PUPIL}|^(?:{_KIND})|(?<= )(?:{_KIND})\\b", "", text, flags=re.VERBOSE)
    if not rest.strip() and not re.search(_PUPIL, text, re.VERBOSE):
        return HeadingKind.DETAIL  # English and Chinese are also subjects.
    for heading, pattern in _NAMES.items():
        if re.fullmatch(pattern, rest.replace(" ", ""), re.VERBOSE):
            return heading
    if re.fullmatch(_GROUP, text, re.VERBOSE):
        return HeadingKind.GROUP
    return HeadingKind.DETAIL if re.fullmatch(_DETAIL, text, re.VERBOSE) else None
