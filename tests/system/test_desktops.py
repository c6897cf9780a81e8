"""What differs between desktops and distributions."""

import os
import shlex
import shutil
import socket
import sys
from types import SimpleNamespace

import pytest

from dotsboxes import i18n
from dotsboxes.model.preferences import Preferences
from dotsboxes.storage.disk import Disk
from dotsboxes.system import display, drives, folders, libraries, log, package
from dotsboxes.system.input_method import input_method_variables

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has X11 and Wayland.")


def have_programs(monkeypatch, *names):
    monkeypatch.setattr(shutil, "which", lambda name: name if name in names else None)


@pytest.mark.parametrize(
    ("programs", "words"),
    [
        (["dpkg", "apt-get", "dnf"], ["apt-get", "install", "-y", "libglib2.0-0"]),
        (["dnf"], ["dnf", "install", "-y", "libgthread-2.0.so.0()(64bit)"]),
        (["zypper", "apt-get"], ["zypper", "install", "-y", "libgthread-2.0.so.0()(64bit)"]),
        (["pacman"], ["pacman", "-S", "--needed", "--noconfirm", "glib2"]),
    ],
)
def test_each_distribution_gets_a_command_that_its_shell_can_read(monkeypatch, programs, words):
    have_programs(monkeypatch, *programs)
    typed = libraries.as_typed(libraries.install_command(["libgthread-2.0.so.0"]))
    assert list(shlex.shlex(typed, posix=True, punctuation_chars=True)) == ["sudo", *words]


@linux_only
@pytest.mark.parametrize(
    ("programs", "words"), [(["apt-get"], "install -y libnowhere0"), ([], ": libnowhere.so.0")]
)
def test_a_missing_library_is_named(monkeypatch, programs, words):
    have_programs(monkeypatch, *programs)
    monkeypatch.setitem(libraries.QT, "libnowhere.so.0", ("libnowhere0", "nowhere"))
    assert display.obstacle().endswith(words)


@linux_only
def test_wayland_is_used_only_while_it_answers(monkeypatch, tmp_path):
    def screen():
        monkeypatch.setenv("QT_QPA_PLATFORM", "")
        return display.obstacle() or os.environ["QT_QPA_PLATFORM"]

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(libraries, "missing", lambda _names: [])
    monkeypatch.setattr(display, "_x_server_answers", lambda: True)
    monkeypatch.setenv("XDG_RUNTIME_DIR", ".")
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-7")
    monkeypatch.setenv("DISPLAY", ":7")
    with socket.socket(socket.AF_UNIX) as desktop:
        desktop.bind("wayland-7")
        desktop.listen()
        assert screen() == "wayland"
    assert screen() == "xcb"
    monkeypatch.delenv("DISPLAY")
    assert "no screen" in screen()


@pytest.mark.parametrize(
    ("environment", "is_fcitx"),
    [
        ({"QT_IM_MODULE": "fcitx5"}, True),
        ({"XMODIFIERS": "@im=fcitx"}, True),
        ({"XMODIFIERS": "@im=fcitx", "QT_QPA_PLATFORM": "wayland"}, False),
        ({"XMODIFIERS": "@im=fcitx", "QT_IM_MODULE": "xim"}, False),
        ({"QT_IM_MODULE": "ibus"}, False),
    ],
)
def test_fcitx_is_reached_through_its_ibus_portal(environment, is_fcitx):
    assert (input_method_variables(environment).get("IBUS_USE_PORTAL") == "1") == is_fcitx


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows has no LANG.")
@pytest.mark.parametrize(("identifier", "language"), [(0x804, "zh"), (0x409, "en")])
def test_commands_speak_the_language_of_windows(monkeypatch, identifier, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("ctypes.windll.kernel32.GetUserDefaultUILanguage", lambda: identifier)
    assert i18n.terminal_language() == language


def test_a_network_drive_is_told_from_a_local_one(tmp_path, monkeypatch):
    far = tmp_path / "at school"
    if sys.platform == "win32":
        far = type(far)("//localhost/homes")
        monkeypatch.setattr(type(far), "resolve", lambda path: path)
    else:
        place = str(far.resolve()).replace(" ", "\\040")
        (tmp_path / "mounts").write_text(
            f"sda / ext4 rw\nauto {place} autofs rw\ns:/h {place} nfs4 rw"
        )
        monkeypatch.setattr(drives, "_MOUNTS", tmp_path / "mounts")
    assert drives.is_on_network(far / "mei") and not drives.is_on_network(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="It has no mounts.")
def test_a_network_drive_is_found_with_no_proc_as_on_macos(tmp_path, monkeypatch):
    far = tmp_path.resolve() / "at school"
    systems = {"/": "apfs", str(far): "smbfs"}
    mounts = [SimpleNamespace(mountpoint=place, fstype=each) for place, each in systems.items()]
    monkeypatch.setattr(drives, "_MOUNTS", tmp_path / "missing")
    monkeypatch.setattr("psutil.disk_partitions", lambda all: mounts)
    assert drives.is_on_network(far / "mei") and not drives.is_on_network(tmp_path)


@pytest.mark.parametrize("has_folder", [True, False])
def test_a_package_keeps_games_beside_itself_if_it_has_the_folder(
    tmp_path, monkeypatch, has_folder
):
    stick = tmp_path / "U 盘"
    (stick / package.PORTABLE_HOME if has_folder else stick).mkdir(parents=True)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(stick / "dotsboxes.exe"))
    assert not folders.games_file().is_relative_to(stick)
    monkeypatch.delenv("DOTSBOXES_HOME")
    stored = (folders.games_file(), folders.settings_file(), log.file())
    assert {path.is_relative_to(stick) for path in stored} == {has_folder}


def test_the_log_stays_small_and_keeps_the_latest():
    for number in range(100):
        log.write(f"entry {number} 小美 100%s" + "." * 50_000)
    files = list(log.file().parent.iterdir())
    assert len(files) == 3 and sum(path.stat().st_size for path in files) < 310_000
    assert "entry 99 小美 100%s" in log.file().read_text("utf-8")


def test_a_log_that_cannot_be_written_is_no_second_error(home, capsys):
    home.write_text("a file where the folder should be")
    log.write("lost")
    assert capsys.readouterr().err == ""


def test_the_game_starts_in_the_language_that_was_picked_in_the_installer(tmp_path, monkeypatch):
    (tmp_path / package.INSTALLED_MARK).write_text("[installed]\nusers=one\nchosen=zh\n")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "dotsboxes.exe"))
    preferences = Preferences(Disk(print))
    assert i18n.language() == "zh"
    preferences.change(language="en")
    assert i18n.language() == "en"
