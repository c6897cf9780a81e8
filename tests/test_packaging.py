import subprocess
import sys
import zipfile

from tests.games import ROOT


def test_the_wheel_has_every_asset_and_finds_them_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
        names = set(wheel.namelist())
    assets = (path.relative_to(ROOT) for path in (ROOT / "assets").rglob("*") if path.is_file())
    assert {f"dotsboxes/{path.as_posix()}" for path in assets} <= names

    find = "from dotsboxes.resources import asset; print(asset('icon.svg'))"
    found = subprocess.check_output([sys.executable, "-c", find], cwd=tmp_path, text=True)
    assert found.strip() == str(tmp_path / "dotsboxes" / "assets" / "icon.svg")
