import shutil

from dotsboxes.storage.progress import ProgressFile
from tests.games import SAMPLES


def test_version_1_opens_whole_and_two_windows_keep_each_others_work(tmp_path):
    path, reports = tmp_path / "progress.json", []
    shutil.copy(SAMPLES / "progress-1.json", path)
    one, other = ProgressFile(path, reports.append), ProgressFile(path, reports.append)
    assert (one.done("lessons"), one.done("steps")) == ({"lines-and-boxes"}, {"third-side/1"})
    one.add("puzzles", "a")
    other.add("puzzles", "b")
    assert one.done("puzzles") == {"0badf00d", "a", "b"} and not reports


def test_progress_waits_in_memory_while_it_cannot_be_saved(tmp_path):
    (tmp_path / "file").write_text("")
    reports = []
    progress = ProgressFile(tmp_path / "file" / "progress.json", reports.append)
    progress.add("lessons", "loops")
    assert progress.done("lessons") == {"loops"} and reports
