"""Writes what the browsers' page takes from the Python source, and formats and checks the page.

python tools/page.py          write its types, colours, notes and drawings; format; check
python tools/page.py --check  change nothing; fail if any of those is stale, or on a fault
"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import run  # noqa: E402
from page_parts import declarations, look  # noqa: E402

PARTS = ROOT / "tools" / "page_parts"
NPM_FOLDER = run.VENV / "npm"
NPM_PACKAGES = ("typescript@5.9.3", "@biomejs/biome@2.6.12")


def made_files() -> dict[Path, str]:
    assets = {
        "page/colours.css": look.colours(),
        "page/notes.js": look.notes(),
        **{f"{name}.svg": drawing for name, drawing in look.drawings().items()},
    }
    files = {ROOT / "assets" / name: text for name, text in assets.items()}
    return files | {PARTS / "host.d.ts": declarations.of_the_host()}


def stale_files() -> dict[Path, str]:
    return {
        path: text
        for path, text in made_files().items()
        if not path.exists() or path.read_text("utf-8") != text
    }


def install_checkers() -> None:
    run.require_program("node", "nodejs")
    stamp, wanted = NPM_FOLDER / "installed", " ".join(NPM_PACKAGES)
    if not stamp.exists() or stamp.read_text() != wanted:
        run.require_program("npm", "npm")
        NPM_FOLDER.mkdir(parents=True, exist_ok=True)
        install = [shutil.which("npm") or "npm", "install", "--prefix", str(NPM_FOLDER)]
        run.step([*install, "--no-save", "--no-package-lock", "--ignore-scripts", *NPM_PACKAGES])
        stamp.write_text(wanted)


def node(script: str, *arguments: str) -> int:
    command = ["node", str(NPM_FOLDER / "node_modules" / script), *arguments]
    return subprocess.call(command, cwd=ROOT)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--check", action="store_true")
    only_checks, stale = parser.parse_args().check, stale_files()
    for path, text in stale.items():
        if only_checks:
            print(f"{path.relative_to(ROOT)} is stale. Run tools/page.py.", file=sys.stderr)
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, "utf-8", newline="\n")
    install_checkers()
    biome = ["check", "--error-on-warnings", f"--config-path={PARTS}", "assets/page"]
    return max(
        only_checks and bool(stale),
        node("@biomejs/biome/bin/biome", *biome, *([] if only_checks else ["--write"])),
        node("typescript/bin/tsc", "--project", str(PARTS)),
    )


if __name__ == "__main__":
    sys.exit(main())
