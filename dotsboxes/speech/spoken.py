"""Turns what is written on a card into what a person would say, as plain text for any voice."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from dotsboxes.speech.chinese_numbers import in_characters

_CJK = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"  # and kana
_DOT = r"(?<![A-Za-z0-9])([a-p])([1-9][0-9]?)(?![A-Za-z0-9])"
_LONGEST_CHINESE_NAME = 4
_ENDINGS = tuple(".!?:;,。！？：；，、")
# No other sign reaches a voice. SAPI reads `<…>` as XML, and macOS and eSpeak obey `[[…]]`.
_PUNCTUATION = frozenset((*_ENDINGS, "'", "-"))

# A pattern, and what is said for it in English, Simplified and Traditional Chinese. In this order.
_SIGNS = (
    (r"(?<=[A-P]\d)[-–](?=[A-P]\d)|(?<=[A-P]\d\d)[-–](?=[A-P]\d)", " to ", "到", "到"),
    (r"(?<=\d)[–:](?=\d)", " to ", "比", "比"),
    (r"(?<=\d) ?[×x] ?(?=\d)", " by ", "乘", "乘"),
    (r"(?<=\d) ?\+ ?(?=\d)", " plus ", "加", "加"),
    (r"(?<=\d) ?− ?(?=\d)|(?<=\d) - (?=\d)", " minus ", "减", "減"),
    (r"\+(?=\d)", " plus ", "正", "正"),
    (r"−(?=\d)|(?<![A-Za-z0-9])-(?=\d)", " minus ", "负", "負"),
    (r"(?<=\d) ?= ?", " equals ", "等于", "等於"),
    (r"(\d+) ?/ ?(\d+)", r"\1 out of \2", r"\2个里的\1个", r"\2個裡的\1個"),
    (r"(\d+(?:\.\d+)?) ?%", r"\1 percent", r"百分之\1", r"百分之\1"),
    (r"\*(?=\d)", " star ", "星", "星"),
    (r"~ ?(?=\d)", " about ", "大约", "大約"),
    (r"&", " and ", "和", "和"),
    (r" *(?: [·>–—] |——|[(（]) *", ", ", "，", "，"),
    (r"[)）](?= ?\w)", ",", "，", "，"),
    (r"…+", ". ", "。", "。"),
)
_COLUMNS = {"en": 1, "zh": 2, "zh_TW": 3}


def script(paragraphs: Iterable[str], answers: Sequence[str], language: str) -> str:
    """Returns one row of text: the paragraphs, and then the answers to choose from."""
    is_english = language == "en"
    rows = [spoken(row, language) for each in paragraphs for row in each.splitlines()]
    if choices := [said for each in answers if (said := spoken(each, language).rstrip(".。!！"))]:
        comma, last, mark = (", ", ", or ", "?") if is_english else ("，", "，还是", "？")
        last = last.replace("还", "還") if language == "zh_TW" else last
        rows.append(last.join(filter(None, (comma.join(choices[:-1]), choices[-1]))) + mark)
    stop, gap = (".", " ") if is_english else ("。", "")
    return gap.join(row if row.endswith(_ENDINGS) else row + stop for row in rows if row)


def spoken(text: str, language: str) -> str:
    """Says lines, scores, sizes, counts and signs in words, and leaves nothing that is markup."""
    text = "".join(each for each in text if unicodedata.category(each) != "Cf").replace("’", "'")
    text = re.sub("[★☆]+", lambda stars: _stars(stars[0].count("★"), language), text)
    text = re.sub(_DOT, lambda dot: dot[0].upper(), text)  # A lone "a" would be the article.
    for signs in _SIGNS:
        text = re.sub(signs[0], signs[_COLUMNS[language]], text)
    if language == "en":
        text = _without_chinese(text)
    else:
        text = in_characters(text, is_traditional=language == "zh_TW")
    text = " ".join("".join(each if _is_sayable(each) else " " for each in text).split())
    text = re.sub(rf" (?=[{''.join(_ENDINGS)}])|(?<=[{_CJK}，。]) (?=[{_CJK}])", "", text)
    return text.lstrip("".join(_ENDINGS) + " ")


def _is_sayable(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN" or character in _PUNCTUATION


def _stars(count: int, language: str) -> str:
    if language == "en":
        return f" {count} star{'' if count == 1 else 's'}"
    return f"{count}{'顆' if language == 'zh_TW' else '颗'}星"


def _without_chinese(text: str) -> str:
    """An English voice makes nonsense of it. A name becomes "our friend", and the rest goes."""
    if re.search(f"[{_CJK}]", text) and not re.search("[A-Za-z]{2}", text):
        return ""
    return re.sub(
        f"[{_CJK}][{_CJK}，。！？：；、]*",
        lambda run: "our friend" if len(run[0]) <= _LONGEST_CHINESE_NAME else " ",
        text,
    )
