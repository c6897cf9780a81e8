"""Rules of thumb for where a family name stands, which in an East Asian name is first."""

import re
import unicodedata
from typing import NamedTuple

from dotsboxes.i18n import HAN

# Common family names, each spelled and then written. These are hardly ever a first name.
_SURE = """
    wang王汪 zhang张張章 liu刘劉 huang黄黃 zhao赵趙 wu吴吳武 zhou周 xu徐许許 zhu朱 hu胡 guo郭
    he何贺賀 gao高 luo罗羅骆駱 zheng郑鄭 xie谢謝 tang唐汤湯 deng邓鄧 cao曹 zeng曾 pan潘 cai蔡 du杜
    lu卢盧陆陸吕呂鲁魯 shen沈 cui崔 tan谭譚覃 liao廖 jia贾賈 fu付傅 zou邹鄒 qiu邱 hou侯 duan段
    gu顾顧 gong龚龔 shao邵 qian钱錢 mo莫 kong孔 lai赖賴 zhuang庄莊 zhan詹 ou欧歐 chan wong
    cheung leung lau ng lam lim hsu tsai choi nguyen tran pham huynh sato suzuki takahashi tanaka
    watanabe ito yamamoto nakamura kobayashi yoshida yamada sasaki yamaguchi matsumoto inoue
    kimura hayashi shimizu saito
"""
# These may be one too. Of two in a name, the earlier here is taken for the family's.
_UNSURE = """
    li李黎 chen陈陳 yang杨楊 sun孙孫 ma马馬 dai戴 lin林 liang梁 song宋 han韩韓 feng冯馮 peng彭
    tian田 dong董 yuan袁 jiang蒋蔣姜江 ye叶葉 cheng程 su苏蘇 ding丁 ren任 yao姚 zhong钟鍾
    fan范樊 shi石史施 jin金靳 xia夏 xiong熊 bai白 meng孟 qin秦 yin尹殷 tao陶 mao毛 hao郝 wan万萬
    xiang向 chang常 kang康 qiao乔喬 hong洪 you游尤 ke柯 xiao肖萧蕭 yu余于俞 wei魏韦韋 fang方 xue薛
    yan闫严嚴颜顏 lei雷 long龙龍 yi易 wen文温溫
    xing邢 ge葛 ruan阮 ni倪 zhai翟 pang庞龐 nie聂聶 bi毕畢 geng耿 jiao焦 zuo左 miao苗 fei费費
    zhen甄 pei裴 qu屈曲 bao鲍鮑包 huo霍 weng翁 sui隋 tu涂 qi祁齐齊 mou牟 bu卜 guan关關管 niu牛
    ji纪紀季 yue岳 shu舒 sheng盛 xin辛 chai柴 tong童
"""
_OF_TWO_CHARACTERS = re.compile(
    "[欧歐][阳陽]|司[马馬徒]|上官|[诸諸]葛|皇甫|慕容|令狐|[东東]方|[长長公][孙孫]|宇文|尉[迟遲]|端木|南[宫宮]"
    "|西[门門]|[独獨]孤|夏侯"
)
_ENTRIES = re.findall(r"([a-z]+)(\S*)", f"{_SURE} {_UNSURE}")
_PLACES = {spelling: place for place, (spelling, _written) in enumerate(_ENTRIES)}
# At the end of a name these are family names too, as surely as Lin is.
_ONLY_LAST = "lee kim park ong teo koh goh toh yeo chua ho le vu vo phan dang bui ngo do"
_LAST_PLACES = _PLACES | dict.fromkeys(_ONLY_LAST.split(), _PLACES["lin"])
_SPELLINGS = {each: spelling for spelling, written in _ENTRIES for each in written}
_FIRST_UNSURE = len(_SURE.split())
_PINYIN = re.compile(r"(?:(?:[zcs]h|[b-df-hj-np-tw-z])?[aeiou]{1,3}(?:ng?)?[ '’-]?){1,2}")
# These are family names only before a first name that is spelled in the same language.
_KOREAN = re.compile(
    r"(?:kim|lee|park|jung|jeong|cho|yoon|shin|kwon|kang|jang|hwang|ahn|oh) "
    r"(?:(?:min|jun|joon|ji|jin|jae|ju|joo|seo|seung|si|so|su|soo|sung|sang|ha|hee|ho|hoon|hun"
    r"|hye|hyun|hyeon|woo|won|ye|yeon|young|yu|yun|yoon|eun|do|da|dong|tae|chae|bin|ah|seok|suk"
    r"|hyuk|[gk]yu|[gk]yung|gyeong|hwan|wook|yong|seon|seong|jung|jeong|geon|chan|rin)[ -]?){2}"
)
_VIETNAMESE = re.compile(
    r"(?:le|hoang|phan|vu|vo|dang|bui|do|ho|ngo|duong|ly|truong|dinh)"
    r"(?: (?:[cgknpt]h|ngh?|qu|tr|[b-dghk-nprstvx])?[aeiouy]{1,3}(?:ch|n[gh]|[cmnpt])?)+"
)
_IN_KOREAN_OR_JAPANESE = re.compile(
    "(?:남궁|황보|제갈|선우)(?=..$)|[김이박최정강조윤장임한오서신권황안송류홍전고문양손배백허유남](?=..$)"
    "|[김박최](?=.$)|佐藤|鈴木|高橋|田中|渡[辺邊]|伊藤|山本|中村|加藤|吉田|山田|佐々木|山口|松本|井上|木村"
    "|清水|斎藤|長谷川"
)
_TITLES = {"mr", "mrs", "ms", "miss", "dr", "sir"}
_PET_NAME = re.compile(r"[小大老阿].*|(.)\1|.*(?:老[师師]|[妈媽爸爷爺奶哥姐]{2})")


class NameParts(NamedTuple):
    first: str  # what the child is called
    rest: str
    initial: str  # of the rest, in Latin letters, if that is known


def has_common_surname(name: str) -> bool:
    return name[0] in _SPELLINGS or bool(_OF_TWO_CHARACTERS.match(name))


def is_a_title(word: str) -> bool:
    return word.rstrip(".").lower() in _TITLES


def parts_of(name: str) -> NameParts:
    """A name of one word is all first name, unless it is a whole East Asian name."""
    word, *others = name.split() or [""]
    if (found := _IN_KOREAN_OR_JAPANESE.match(word)) and (first := name.strip()[found.end() :]):
        return NameParts(first.strip(), found[0], "")
    if length := _surname_length(word):
        initial = _SPELLINGS.get(word[0], "")[:1].upper()
        return NameParts(word[length:], " ".join([word[:length], *others]), initial)
    if others and _starts_with_surname([word, *others]):
        return NameParts(" ".join(others), word, word[0])
    rest = " ".join(others)
    return NameParts(word, rest, rest[:1])


def _surname_length(word: str) -> int:
    """Counts the characters of the family name that it starts with, if it has one."""
    if not re.fullmatch(f"{HAN}{{2,4}}", word) or _PET_NAME.fullmatch(word):
        return 0
    if len(word) == 2:
        return int(word[0] in _SPELLINGS)
    return 2 if len(word) == 4 or _OF_TWO_CHARACTERS.match(word) else 1


def _starts_with_surname(words: list[str]) -> bool:
    spelled = list(map(_unaccented, words))
    first, last = _PLACES.get(spelled[0], len(_PLACES)), _LAST_PLACES.get(spelled[-1], len(_PLACES))
    whole = " ".join(spelled)
    if _KOREAN.fullmatch(whole) or re.fullmatch("[가-힣]", words[0]):
        return True
    if _VIETNAMESE.fullmatch(whole):
        return last > _PLACES["lin"]
    return first < last and (
        first < _FIRST_UNSURE or bool(_PINYIN.fullmatch(" ".join(spelled[1:])))
    )


def _unaccented(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.lower().replace("đ", "d"))
    return "".join(each for each in letters if not unicodedata.combining(each))
