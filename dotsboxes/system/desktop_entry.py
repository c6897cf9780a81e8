"""How a Linux desktop is told of the game: its menu entry and its file type."""

import re
from collections.abc import Sequence

FILE_TYPE = "application/x-dotsboxes"

FILE_TYPE_XML = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{FILE_TYPE}">
    <comment>Dots and Boxes game</comment>
    <comment xml:lang="zh_CN">围地盘棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="dotsboxes"/>
    <glob pattern="*.dab"/>
  </mime-type>
</mime-info>
"""


def menu_entry(command: Sequence[str], icon: str) -> str:
    return f"""\
[Desktop Entry]
Type=Application
Name=Dots and Boxes
Name[zh_CN]=围地盘
Name[zh_TW]=圍地盤
Comment=Join the dots and win the boxes
Comment[zh_CN]=连点成线，围住地盘
Exec={" ".join(map(_quoted, command))} %f
Icon={icon}
Terminal=false
Categories=Game;BoardGame;KidsGame;
Keywords=dots;boxes;点格棋;
MimeType={FILE_TYPE};
StartupWMClass=dotsboxes
"""


def _quoted(word: str) -> str:
    """The specification quotes an argument, and then escapes the whole value once more."""
    if re.fullmatch(r"[\w/.-]+", word):
        return word
    escaped = re.sub(r'(["`$\\])', r"\\\1", word).replace("\\", "\\\\").replace("%", "%%")
    return f'"{escaped}"'
