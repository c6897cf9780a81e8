import json
from dataclasses import asdict

import pytest

from dotsboxes.storage.disk import Disk
from dotsboxes.storage.settings import Settings, SettingsFile
from tests.games import SAMPLES

SAMPLE = (SAMPLES / "settings-1.json").read_text("utf-8")


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_the_sample_of_version_1_opens_whole(path, encoding):
    path.write_bytes(SAMPLE.encode(encoding))
    loaded = asdict(SettingsFile(Disk(pytest.fail)).load()) | {"version": 1}
    assert json.loads(SAMPLE).items() <= loaded.items()


@pytest.mark.parametrize("text", ["", "{", "[]", "[" * 100_000, '{"version": "x"}'], ids=len)
def test_a_damaged_file_is_set_aside_once(path, text):
    path.write_text(text)
    reports = []
    for _ in range(2):
        assert SettingsFile(Disk(reports.append)).load() == Settings()
    (kept,) = path.parent.glob("settings.json.damaged-*")
    assert kept.read_text() == text and len(reports) == 1


@pytest.mark.parametrize("value", [7, None, [], {}, "unicorn"])
def test_one_bad_value_costs_only_itself(path, value):
    path.write_text(json.dumps({"version": 1, "orange_symbol": value, "green_name": "Mei"}))
    reports = []
    assert SettingsFile(Disk(reports.append)).load() == Settings(green_name="Mei")
    assert len(reports) == 1


def test_the_two_symbols_are_never_the_same(path):
    path.write_text('{"version": 1, "orange_symbol": "leaf"}')
    settings = SettingsFile(Disk(pytest.fail)).load()
    assert (settings.orange_symbol, settings.green_symbol) == ("leaf", "fish")


def test_a_newer_file_is_left_untouched(path):
    path.write_text('{"version": 2}')
    reports = []
    SettingsFile(Disk(reports.append)).update({"sound": False})
    assert path.read_text() == '{"version": 2}' and "newer" in reports[0]


def test_two_windows_keep_each_others_changes(path):
    one, other = SettingsFile(Disk(pytest.fail)), SettingsFile(Disk(pytest.fail))
    one.update({"sound": False})
    other.update({"theme": "dark"})
    assert one.load() == Settings(sound=False, theme="dark")
