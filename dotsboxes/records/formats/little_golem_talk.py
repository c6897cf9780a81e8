"""Tells the moves of a numbered game from those that a forum's writer only talks about."""

import re
from typing import NamedTuple

from dotsboxes.i18n import _
from dotsboxes.records.formats.text import excerpt
from dotsboxes.rules.notation import DOT_PATTERN

_MOVE = re.compile(rf"\b(?:(?P<number>[0-9]{{1,3}})[.) \t]{{1,9}})?(?:{DOT_PATTERN})+\b")
_ASIDE = re.compile(r"\([^()]{0,999}\)|\[[^\[\]]{0,999}\]|\{[^{}]{0,999}\}")
_SPACE = re.compile(r"[ \t,!?]*")  # that ends no sentence
_WORDS_AFTER = re.compile(r"[ \t,!?]{0,9}(?!resign)[^\W\d_](?![0-9])")
_WORDS_BEFORE = re.compile(r"[^\W\d_][ \t,]{0,9}\Z")
_LONGEST_TURN = 65  # lines, on the biggest board


class _Mention(NamedTuple):
    match: re.Match[str]
    phrase: int  # Moves that follow one another in a row have the same.
    is_in_sentence: bool

    @property
    def number(self) -> int:
        return int(self.match["number"] or 0)


def without_talk(text: str) -> tuple[str, dict[str, str]]:
    """Returns the text with the word `talk` for each such move, and a warning of each kind."""
    start = next((each.start() for each in _MOVE.finditer(text) if each["number"] == "1"), None)
    if start is None:
        last = _mentions(text)[-1:]
        return text, _doubt(last[0]) if last and last[0].is_in_sentence else {}
    moves = _ASIDE.sub(lambda aside: _MOVE.sub("talk", aside[0]), text[start:])
    mentions = _mentions(moves)
    told = _in_game(mentions)
    ending = _ending_in_sentences(told)
    warnings = {}
    if ending and _is_one_comment(ending, mentions, moves):
        told = told[: -len(ending)]
        message = _(
            "“{move}” is in a sentence, so it is left out. If it was played, take the words out."
        )
        warnings["talk"] = message.format(move=excerpt(ending[0].match[0]))
    elif ending:
        warnings = _doubt(ending[-1])
    kept = {each.match.start() for each in told}
    moves = _MOVE.sub(lambda each: each[0] if each.start() in kept else "talk", moves)
    if moves != text[start:]:
        warnings.setdefault("talk", _("Moves that are only talked about are left out."))
    return text[:start] + moves, warnings


def _mentions(text: str) -> list[_Mention]:
    """Words before a phrase take in all of it. After the first phrase, so do words that follow."""
    phrases: list[list[re.Match[str]]] = []
    for each in _MOVE.finditer(text):
        if phrases and _SPACE.fullmatch(text, phrases[-1][-1].end(), each.start()):
            phrases[-1].append(each)
        else:
            phrases.append([each])
    mentions = []
    for place, phrase in enumerate(phrases):
        start = phrase[0].start()
        goes_on = bool(_WORDS_AFTER.match(text, phrase[-1].end()))
        is_said = place > 0 and (goes_on or bool(_WORDS_BEFORE.search(text, start - 10, start)))
        mentions += [_Mention(e, place, is_said or (goes_on and e is phrase[-1])) for e in phrase]
    return mentions


def _in_game(mentions: list[_Mention]) -> list[_Mention]:
    """Leaves out a sentence's move if another has its number, and cells that no number leads."""
    firm = {each.number for each in mentions if not each.is_in_sentence}
    told: list[_Mention] = []
    previous = None
    for each in mentions:
        if not each.is_in_sentence:
            is_played = True
        elif each.number:
            is_later = all(each.number > other.number for other in told[-_LONGEST_TURN:])
            is_played = is_later and each.number not in firm
        else:
            is_played = bool(told) and told[-1] is previous and told[-1].phrase == each.phrase
        if is_played:
            told.append(each)
        previous = each
    return told


def _ending_in_sentences(told: list[_Mention]) -> list[_Mention]:
    firm = (place for place, each in enumerate(told, 1) if not each.is_in_sentence)
    return told[max(firm, default=0) :]


def _is_one_comment(ending: list[_Mention], mentions: list[_Mention], text: str) -> bool:
    """Otherwise the game itself is told in words, or each of its moves has a remark."""
    first, last = ending[0], ending[-1]
    is_one_row = "\n" not in text[first.match.start() : last.match.start()]
    return first is not mentions[0] and is_one_row and (first.phrase > 0 or first is last)


def _doubt(last: _Mention) -> dict[str, str]:
    message = _("The last move, “{move}”, is in a sentence. Check that it was played.")
    return {"doubt": message.format(move=excerpt(last.match[0]))}
