import subprocess
import sys
import zipfile

from dotsboxes.system import libraries
from tests.games import ROOT


def test_the_wheel_has_every_asset_and_finds_them_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
        names = set(wheel.namelist())
    assets = (path.relative_to(ROOT) for path in (ROOT / "assets").rglob("*") if path.is_file())
    assert {f"dotsboxes/{path.as_posix()}" for path in assets} <= names

    assert {"dotsboxes/docs/teachers-guide.md", "dotsboxes/docs/teachers-guide.zh.md"} <= names

    find = "from dotsboxes.resources import asset; print(asset('icon.svg'))"
    found = subprocess.check_output([sys.executable, "-c", find], cwd=tmp_path, text=True)
    assert found.strip() == str(tmp_path / "dotsboxes" / "assets" / "icon.svg")


def test_the_workflow_installs_every_library_that_qt_needs():
    workflow = (ROOT / ".github/workflows/build.yml").read_text("utf-8")
    needed = libraries.debian_packages([*libraries.QT, *libraries.X11, *libraries.SPEECH])
    assert set(needed) <= set(workflow.split())
