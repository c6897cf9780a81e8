import pytest

from dotsboxes.speech.spoken import script, spoken


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Draw a1-b1, or j9-j10, or j10-k10.", "Draw A1 to B1, or J9 to J10, or J10 to K10."),
        ("You can win 7–2 on 6×6 dots.", "You can win 7 to 2 on 6 by 6 dots."),
        ("3+4 = 7, and 5 − 2 = 3", "3 plus 4 equals 7, and 5 minus 2 equals 3"),
        ("From +3 to −2, or -1", "From plus 3 to minus 2, or minus 1"),
        ("Practice: 2/5  ·  60%", "Practice: 2 out of 5, 60 percent"),
        ("Lesson done! ★★☆", "Lesson done! 2 stars"),
        ("★☆☆", "1 star"),
        ("A grown-up’s “double-cross”", "A grown-up's double-cross"),
        ("Mei (Orange) wins", "Mei, Orange, wins"),
        ("Well done, 小美!", "Well done, our friend!"),
        ("请把最后两块留给对手。", ""),
    ],
)
def test_english_is_said_as_a_person_would(written, said):
    assert spoken(written, "en") == said


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("画a2-b2这条线", "画A二到B二这条线"),
        ("a2这块，b2点", "A二这块，B二点"),
        ("你能以7–2赢", "你能以七比二赢"),
        ("2×2个点", "二乘二个点"),
        ("3+2=5", "三加二等于五"),
        ("拿2块，送 2 条链", "拿两块，送两条链"),
        ("第2步，第 2 课，2级", "第二步，第二课，二级"),
        ("第2到3步拿2到3块", "第二到三步拿两到三块"),
        ("12块、22块、10块、0块", "十二块、二十二块、十块、零块"),
        ("105个，110个，200个，1020个", "一百零五个，一百一十个，两百个，一千零二十个"),
        ("1889年", "一八八九年"),
        ("口令是204816", "口令是二零四八一六"),
        ("2.5分，60%，−2", "二点五分，百分之六十，负二"),
        ("学完了！ ★★☆", "学完了！ 两颗星"),
        ("留\u2060下2\u2060块", "留下两块"),
    ],
)
def test_chinese_is_said_as_a_person_would(written, said):
    assert spoken(written, "zh") == said


def test_traditional_chinese_stays_traditional():
    said = script(["拿2塊，3−1=2，★★"], ["1條", "2條"], "zh_TW")
    assert said == "拿兩塊，三減一等於二，兩顆星。一條，還是兩條？"


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", ['<silence msec="9999"/>', "[[volm 0]]", "&lt;", "\\Pau=9\\\n\0x"])
def test_a_name_is_never_markup(name, language):
    said = script([f"{name} wins"], [name], language)
    assert "wins" in said
    assert not set(said) & set('<>[]&\\/"=\n\0')


def test_a_question_is_followed_by_its_answers():
    said = script(["Count", "How many chains?\nLook well"], ["1", "2", "3+4"], "en")
    assert said == "Count. How many chains? Look well. 1, 2, or 3 plus 4?"
    assert script(["", "有几条？"], ["1条", "2条"], "zh") == "有几条？一条，还是两条？"
