import json
from dataclasses import asdict

import pytest

from dotsboxes.storage.json_file import JsonFile
from dotsboxes.storage.settings import Settings, SettingsFile
from tests.games import SAMPLES

SAMPLE = (SAMPLES / "settings-1.json").read_text("utf-8")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_the_sample_of_version_1_opens_whole(path, encoding):
    path.write_bytes(SAMPLE.encode(encoding))
    loaded = asdict(SettingsFile(path, pytest.fail).settings()) | {"version": 1}
    assert json.loads(SAMPLE).items() <= loaded.items()


@pytest.mark.parametrize("text", ["", "{", "[]", "[" * 100_000, '{"version": "x"}'], ids=len)
def test_a_damaged_file_is_set_aside_once(path, text):
    path.write_text(text)
    reports = []
    for _ in range(2):
        assert SettingsFile(path, reports.append).settings() == Settings()
    (kept,) = path.parent.glob("settings.json.damaged-*")
    assert kept.read_text() == text and len(reports) == 1


@pytest.mark.parametrize("value", [7, None, [], {}, "unicorn"])
def test_one_bad_value_costs_only_itself(path, value):
    path.write_text(json.dumps({"version": 1, "orange_symbol": value, "green_name": "Mei"}))
    reports = []
    assert SettingsFile(path, reports.append).settings() == Settings(green_name="Mei")
    assert len(reports) == 1


def test_the_two_symbols_are_never_the_same(path):
    path.write_text('{"version": 1, "orange_symbol": "leaf"}')
    settings = SettingsFile(path, pytest.fail).settings()
    assert (settings.orange_symbol, settings.green_symbol) == ("leaf", "star")


def test_a_newer_file_is_left_untouched(path):
    path.write_text('{"version": 2}')
    reports = []
    SettingsFile(path, reports.append).update({"sound": False})
    assert path.read_text() == '{"version": 2}' and "newer" in reports[0]


def test_two_windows_keep_each_others_changes(path):
    one, other = SettingsFile(path, pytest.fail), SettingsFile(path, pytest.fail)
    one.update({"sound": False})
    other.update({"theme": "dark"})
    assert one.settings() == Settings(sound=False, theme="dark")


def test_an_older_version_is_migrated_and_not_called_damaged(path):
    path.write_text('{"version": 1, "colour": "red"}')
    steps = [lambda old: old | {"colours": [old["colour"]]}, lambda old: old | {"count": 1}]
    file = JsonFile(path, {"colours": bool, "count": bool}, pytest.fail, steps)
    assert file.load() == {"colours": ["red"], "count": 1}
    file.update({"count": 2})
    assert json.loads(path.read_text())["version"] == 3 and file.load()["count"] == 2
