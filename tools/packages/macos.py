"""The macOS application, in a zip."""

import platform
from pathlib import Path

from run import step

from packages.names import STEM, in_dist

# macOS shows this when it asks whether the game may use the local network.
_WHY_NETWORK = {
    "en": "The game uses this network to find, open and join rooms, where friends play together.",
    "zh-Hans": "游戏要用本地网络来查找、开设和加入房间，好和朋友一起下棋。",
    "zh-Hant": "遊戲要用區域網路來尋找、開設和加入房間，好和朋友一起下棋。",
}
INFO_PLIST = {
    "LSApplicationCategoryType": "public.app-category.board-games",
    "CFBundleLocalizations": list(_WHY_NETWORK),
    "NSLocalNetworkUsageDescription": _WHY_NETWORK["en"],
}


def write_translations(folder: Path) -> list[Path]:
    """Writes each language's texts for `Info.plist`, as they lie in `Resources`."""
    paths = [folder / f"{language}.lproj" / "InfoPlist.strings" for language in _WHY_NETWORK]
    for path, text in zip(paths, _WHY_NETWORK.values(), strict=True):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'"NSLocalNetworkUsageDescription" = "{text}";\n', "utf-16")
    return paths


def make_zip(application: Path) -> Path:
    """Apple's own tool keeps the links and the signatures."""
    path = in_dist(f"{STEM}-macos-{platform.machine()}.zip")
    step(["ditto", "-c", "-k", "--keepParent", str(application), str(path)])
    return path
