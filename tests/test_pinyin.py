import json
import re

import pytest

from dotsboxes import i18n
from dotsboxes.i18n import _
from dotsboxes.pinyin import HOLE, is_character, readings
from dotsboxes.resources import asset


@pytest.fixture
def catalogue(monkeypatch, tmp_path):
    """Stands in for ours, so that rewording a sentence breaks no test of how they are joined."""
    from dotsboxes import pinyin

    table = {
        "轮到_。": "lún dào",
        "_和_": "hé",
        "小鱼": "xiǎo yú",
        "狐狸": "hú li",
        "_得_分。": "dé fēn",
        "_得先送。": "děi xiān sòng",
        "再来一_！": "zài lái yī*",
        "就是不_。": "jiù shì bù*",
        "_块": "kuài",
        "赢啦！": "yíng la",
        "_赢啦！": "yíng la",
        "次": "cì",
        "条": "tiáo",
        "等一会儿。": "děng yī* huìr -",
        "比它多一。": "bǐ tā duō yī*",
    }
    (tmp_path / "locale" / "zh_test").mkdir(parents=True)
    text = json.dumps({words.replace("_", HOLE): sounds for words, sounds in table.items()})
    (tmp_path / "locale" / "zh_test" / "pinyin.json").write_text(text)
    monkeypatch.setattr(pinyin, "asset", lambda name: tmp_path / name)


def said(text, language=None):
    found = zip(text, readings(text, language), strict=True)
    return " ".join(syllable or letter for letter, syllable in found if is_character(letter))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("狐狸得3分。狐狸得先送。", "hú li dé fēn hú li děi xiān sòng"),
        ("狐狸得先送。狐狸得3分。", "hú li děi xiān sòng hú li dé fēn"),
        ("再来一次！再来一条！", "zài lái yí cì zài lái yì tiáo"),
        ("就是不4块。就是不3块。", "jiù shì bú kuài jiù shì bù kuài"),
        ("再来一曾！", "zài lái 一 曾"),
        ("等一会儿。比它多一。", "děng yí huìr 儿 bǐ tā duō yī"),
        ("轮到小鱼。", "lún dào xiǎo yú"),
        ("轮到单乐乐。", "lún dào 单 乐 乐"),
        ("轮到小鱼儿。", "lún dào 小 鱼 儿"),
        ("轮到王和平。", "lún dào 王 和 平"),
        ("轮到😀<b>。", "lún dào"),
        ("单乐赢啦！", "单 乐 yíng la"),
        ("", ""),
    ],
)
def test_readings_survive_being_put_together(catalogue, text, expected):
    assert said(text, "zh_test") == expected


@pytest.mark.parametrize("language", ["zh", "zh_TW"])
def test_every_message_is_found_again_with_its_own_readings(language):
    table = json.loads((asset("locale") / language / "pinyin.json").read_bytes())
    changing = {"yī*": "y[īíì]", "bù*": "b[úù]", "-": "."}
    wrong = [
        words
        for words, sounds in table.items()
        if not re.fullmatch(
            " ".join(changing.get(each, each) for each in sounds.split()),
            said(words.replace(HOLE, "7"), language),
        )
    ]
    assert wrong == []


@pytest.mark.parametrize("language", ["zh", "zh_TW"])
def test_our_own_words_are_read_as_a_first_reader_prints_them(language):
    i18n.set_language(language)
    assert said(_("Count the safe lines")) == "shǔ yi shǔ ān quán xiàn"
    assert said(_("Fox")) == "hú li"


def test_english_has_no_pinyin():
    assert readings("狐狸") == ("", "")
