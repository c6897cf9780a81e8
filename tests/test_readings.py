import pytest

pytest.importorskip("pypinyin", reason="`tools/run.py check` installs it")

import readings


def doubts(text):
    return list(readings.unsettled(dict.fromkeys(readings.our_phrases().uses(text), text)))


def test_the_longest_phrase_decides_a_reading():
    phrases = readings.PhraseList("数 shù\n数 shǔ 数数\n数 shu |数(数)\n得 de\n得 dé 得#")
    message = readings.pattern("数数，单数得{count}(&D)")
    assert phrases.read(message) == ["shǔ", "shu", "dān", "shù", "dé"]


def test_a_new_context_is_reported_with_what_to_add():
    assert doubts("长链") == []
    question, advice = doubts("鲸长鲸")
    assert question.startswith("is 长 read cháng in 鲸长鲸?")
    assert "phrases.txt" in advice
    assert doubts("鲸薄鲸")  # Our list does not have this character at all.
