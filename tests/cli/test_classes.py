import contextlib
import json
import time
from datetime import datetime

from dotsboxes.storage import pupil_codes
from dotsboxes.storage.disk import Disk
from dotsboxes.storage.store import Store
from tests.games import SAMPLES


def test_a_list_is_added_once_and_listed(dotsboxes):
    path = SAMPLES / "class-lists" / "titled-gbk.csv"
    assert "王小明 (2)\nAdded: 3." in dotsboxes("class", "add", "Oak", path).stdout
    assert "Added: 0." in dotsboxes("class", "add", "oak", path).stdout
    (found,) = json.loads(dotsboxes("class", "--json").stdout)
    assert found["name"] == "Oak" and len({each["id"] for each in found["pupils"]}) == 3
    assert [each["name"] for each in found["pupils"]] == ["王小明", "李华", "王小明"]
    assert found["pupils"][0]["lessons"] == found["pupils"][0]["puzzles"] == []


def test_a_file_with_no_names_makes_no_class(dotsboxes, tmp_path, home):
    (path := tmp_path / "empty.csv").write_text("1,2\n")
    failed = dotsboxes("class", "add", "Oak", path)
    assert failed.returncode == 1 and failed.stderr.count("\n") == 1 and "No names" in failed.stderr
    assert not home.exists()


def test_codes_are_made_for_a_class_or_one_pupil_and_end_the_old_ones(dotsboxes, home):
    assert "no class called" in dotsboxes("class", "codes", "Oak").stderr and not home.exists()
    dotsboxes("class", "add", "Oak", SAMPLES / "class-lists" / "titled-gbk.csv")
    made = json.loads(dotsboxes("class", "codes", "oak", "--json").stdout)
    left = datetime.fromisoformat(made["expires"]).timestamp() - time.time()
    assert made["name"] == "Oak" and round(left / 24 / 3600) == 14
    for name, cause in (("王小明", "王小明 (1), 王小明 (2)"), ("Zed", "no pupil called")):
        failed = dotsboxes("class", "codes", "Oak", "--pupil", name)
        assert (failed.returncode, failed.stdout) == (1, "") and cause in failed.stderr
    row, expiry = dotsboxes("class", "codes", "Oak", "--pupil", "王小明 (2)").stdout.splitlines()
    assert row[9:] == "  王小明 (2)" and expiry.startswith("Works once. Expires on ")
    tries = [(each["id"], each["code"]) for each in made["pupils"]]
    tries.append((tries[2][0], row[:4] + row[5:9]))
    with contextlib.closing(Store(Disk(print))) as store:
        spent = store.database.change(
            lambda db: [pupil_codes.spend(db, *each, time.time()) for each in tries]
        )
    assert spent == [True, True, False, True]
