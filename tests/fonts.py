"""With no screen, Qt does not ask Windows for its fonts, and then warns at every menu."""

import os
from collections import Counter
from pathlib import Path


def windows_font_folder():
    import winreg

    name = r"Software\Microsoft\Windows NT\CurrentVersion\Fonts"
    with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, name) as key:
        files = [winreg.EnumValue(key, n)[1] for n in range(winreg.QueryInfoKey(key)[1])]
    paths = (Path(os.environ["WINDIR"], "Fonts", file) for file in files)
    folders = Counter(path.parent for path in paths if path.suffix == ".ttf" and path.exists())
    return str(folders.most_common(1)[0][0])
