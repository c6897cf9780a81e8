import gzip
import importlib.metadata
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile

import pytest
from packages import bundled, debian_notes, macos, notices, windows
from packages.names import BANNER, HERE, ICON, STEM
from packaging.requirements import Requirement

from dotsboxes import __version__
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


def is_allowed(name, version, system):
    rows = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    return all(
        version in each.specifier
        for each in map(Requirement, rows)
        if each.name == name and (not each.marker or each.marker.evaluate({"sys_platform": system}))
    )


def test_windows_gets_no_qt_that_has_left_windows_10():
    assert is_allowed("PySide6-Essentials", "6.12.9", "win32")
    assert not is_allowed("PySide6-Essentials", "6.13.0", "win32")
    assert is_allowed("PySide6-Essentials", "6.13.0", "linux")


@pytest.mark.parametrize("name", ["numba", "llvmlite"])
def test_the_compiler_gets_no_release_that_it_has_not_met(name):
    assert is_allowed(name, importlib.metadata.version(name), "linux")
    assert not is_allowed(name, "0.999", "linux")


@pytest.mark.skipif(not shutil.which("makensis"), reason="It needs NSIS.")
def test_the_installer_checks_windows_and_sees_to_the_firewall(monkeypatch, tmp_path):
    def preprocess(command):
        command.remove("-WX")  # Variables look unused where nothing is compiled.
        script.append(subprocess.check_output([command[0], "-PPO", *command[1:]]).decode())

    script = []
    with zipfile.ZipFile(tmp_path / f"{STEM}-windows-x64.zip", "w") as archive:
        for name in ("README.txt", "my-games/README.txt", ICON, BANNER):
            archive.writestr(f"{STEM}/{name}", "")
    monkeypatch.setattr(windows, "in_dist", tmp_path.joinpath)
    monkeypatch.setattr(windows, "step", preprocess)
    windows.make_installer(tmp_path)
    installing, _, uninstalling = script[0].partition("Section Uninstall")
    rules = r'firewall (add|delete) rule .*program="\$INSTDIR.([^"]+)"'
    programs = ("dotsboxes-window.exe", "dotsboxes.exe")
    assert re.findall(rules, installing) == [(v, p) for p in programs for v in ("delete", "add")]
    assert re.findall(rules, uninstalling) == [("delete", each) for each in programs]
    assert re.search(r"IntCmpU .*17763", installing)


def test_the_notices_give_zeroconfs_source_and_what_cryptography_has_inside(monkeypatch, tmp_path):
    monkeypatch.setattr(notices, "_DISTRIBUTIONS", ("zeroconf", "cryptography"))
    notices.write(tmp_path, [])
    zeroconf = (tmp_path / "zeroconf.txt").read_text("utf-8")
    assert "https://github.com/python-zeroconf/" in zeroconf and "LESSER GENERAL" in zeroconf
    inside = (tmp_path / f"{bundled.NAME}.txt").read_text("utf-8")
    assert "by The OpenSSL Project Authors: Apache-2.0" in inside
    assert re.search(r"(?m)^openssl-sys .*: MIT", inside) and "Permission is hereby" in inside
    assert "Apache License" in (tmp_path / "cryptography.txt").read_text("utf-8")


@pytest.mark.parametrize("terms", [["MPL-2.0"], ["(MIT OR Apache-2.0) AND Zlib"], []])
def test_a_crate_whose_licence_is_not_carried_stops_the_build(terms):
    crate = {"name": "new", "version": "1", "licenses": [{"expression": each} for each in terms]}
    with pytest.raises(SystemExit, match="No licence was found for: new"):
        bundled.notice([crate])


def test_macos_is_told_in_each_language_why_the_network_is_used(tmp_path):
    assert "rooms" in macos.INFO_PLIST["NSLocalNetworkUsageDescription"]
    texts = {p.parent.stem: p.read_text("utf-16") for p in macos.write_translations(tmp_path)}
    assert list(texts) == macos.INFO_PLIST["CFBundleLocalizations"]
    assert re.fullmatch(r'"NSLocalNetworkUsageDescription" = "[^"]*房间[^"]*";\n', texts["zh-Hans"])
    assert "info_plist=macos.INFO_PLIST" in (HERE / "dotsboxes.spec").read_text("utf-8")


def test_the_debs_changelog_is_signed_by_whoever_builds_it(monkeypatch, tmp_path):
    monkeypatch.setenv("DEBFULLNAME", "Mei Li")
    monkeypatch.setenv("DEBEMAIL", "mei@example.org")
    debian_notes.write_changelog(tmp_path)
    entry = gzip.decompress((tmp_path / "changelog.gz").read_bytes()).decode()
    assert entry.startswith(f"dotsboxes ({__version__}) ")
    assert "\n -- Mei Li <mei@example.org>  " in entry
    assert gzip.decompress((tmp_path / "NEWS.gz").read_bytes()).startswith(b"# Changelog")


def test_no_maintainer_is_made_up(monkeypatch, tmp_path):
    monkeypatch.delenv("DEBEMAIL", raising=False)
    monkeypatch.setattr(debian_notes, "ROOT", tmp_path / "no clone")
    with pytest.raises(SystemExit, match="DEBEMAIL"):
        debian_notes.maintainer()
