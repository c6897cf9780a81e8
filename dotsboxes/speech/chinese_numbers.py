"""Writes numbers in Chinese characters, since a voice would read 2块 as 二块."""

import re

_DIGITS = "零一二三四五六七八九"
_PLACES = ("千", "百", "十", "")
_MEASURES = "个個块塊条條步局盘盤次颗顆秒分天道题題只隻位名行列边邊种種遍轮輪场場张張份点點倍格根"
_MEASURES += "课課手人岁歲周週笔筆组組套关關章节節样樣处處台臺件座回"
# A count is followed by its measure word, perhaps after the other end of a range: 2到3块.
_COUNTS = re.compile(rf" ?(?:(?:到|至|或|或者|、|和) ?\d+ ?)*(?:[{_MEASURES}]|小[时時])")
_NAMES = re.compile(r"(?:[第比乘A-Z]|第 ?\d+ ?[到至或、和]) ?$")  # 第2步 and 7比2 count nothing.
_NUMBER = re.compile(r"([0-9]+)(?:\.([0-9]+))?")


def in_characters(text: str, *, is_traditional: bool = False) -> str:
    two, point = "兩點" if is_traditional else "两点"

    def write(found: re.Match[str]) -> str:
        digits, decimals = found.groups()
        after = text[found.end() :]
        is_code = len(digits) > len(_PLACES) or (digits[0] == "0" and len(digits) > 1)
        if is_code or (len(digits) == 4 and after.lstrip().startswith("年")):
            whole = _one_by_one(digits)
        else:
            whole = _whole(int(digits), two)
        if decimals:
            return whole + point + _one_by_one(decimals)
        is_count = _COUNTS.match(after) and not _NAMES.search(text[: found.start()])
        return two if digits == "2" and is_count else whole

    return _NUMBER.sub(write, text)


def _one_by_one(digits: str) -> str:
    return "".join(_DIGITS[int(digit)] for digit in digits)


def _whole(number: int, two: str) -> str:
    places = zip(f"{number:04}", _PLACES, strict=True)
    written = "".join("零" if digit == "0" else _one_by_one(digit) + unit for digit, unit in places)
    written = re.sub("零+", "零", written).strip("零") or "零"
    return re.sub("^二(?=[百千])", two, re.sub("^一十", "十", written))
