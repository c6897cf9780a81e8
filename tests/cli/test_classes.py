import json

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
