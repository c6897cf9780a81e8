"""Keeps the Chinese catalogue in step with the source, and makes the Traditional one from it.

python tools/translations.py           add new messages to the .po file, and compile it
python tools/translations.py --check   change nothing; fail if anything is missing or stale
"""

import argparse
import ast
import io
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

import opencc
from babel.messages import Catalog, Message
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
PO_FILE = ROOT / "assets" / "locale" / "zh" / "LC_MESSAGES" / "dotsboxes.po"
MO_FILE = PO_FILE.with_suffix(".mo")
TRADITIONAL_FILE = ROOT / "assets" / "locale" / "zh_TW" / "LC_MESSAGES" / "dotsboxes.mo"
QUOTES = str.maketrans("“”", "「」")
NOT_A_FILE = (
    "開啟",
    "打開",
)  # OpenCC takes all opening for that of a file, but most is of a chain.


def source_messages() -> Catalog:
    """Read from the syntax tree, because Babel's own extractor misses those in f-strings."""
    template = Catalog()
    for file in sorted((ROOT / "dotsboxes").rglob("*.py")):
        place = [(file.relative_to(ROOT).as_posix(), 0)]
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Call(ast.Name("_" | "N_"), [ast.Constant(str(text))]):
                    template.add(text, locations=place)
                case ast.Call(ast.Name("ngettext"), [ast.Constant(one), ast.Constant(many), _]):
                    template.add((str(one), str(many)), locations=place)
    for file in sorted((ROOT / "assets" / "lessons").glob("*.toml")):
        lesson = tomllib.loads(file.read_text("utf-8"))
        steps = (step[key] for step in lesson["step"] for key in ("say", "done"))
        for text in (lesson["title"], lesson["about"], *steps):
            template.add(text, locations=[(file.relative_to(ROOT).as_posix(), 0)])
    return template


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def placeholders(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def problem_with(wanted: Message, found: Message | None) -> str | None:
    if found is None or found.fuzzy or not all(forms(found.string)):
        return "not translated"
    if placeholders(forms(found.string)[0]) != placeholders(forms(wanted.id)[-1]):
        return "placeholders differ"
    return None


def problems(template: Catalog, catalog: Catalog) -> Iterator[str]:
    for message in template:
        if message.id and (problem := problem_with(message, catalog.get(forms(message.id)[0]))):
            yield f"{problem}: {message.id!r}"
    for message in catalog:
        if message.id and forms(message.id)[0] not in template:
            yield f"no longer used: {message.id!r}"


def compiled(catalog: Catalog) -> bytes:
    buffer = io.BytesIO()
    write_mo(buffer, catalog)
    return buffer.getvalue()


def traditional() -> Catalog:
    """In Taiwan's characters, words and quotation marks."""
    catalog, converter = load(), opencc.OpenCC("s2twp")
    for message in catalog:
        if message.id:
            texts = [
                converter.convert(text).translate(QUOTES).replace(*NOT_A_FILE)
                for text in forms(message.string)
            ]
            message.string = tuple(texts) if message.pluralizable else texts[0]
    return catalog


def load() -> Catalog:
    return read_po(io.BytesIO(PO_FILE.read_bytes()))


def is_compiled(catalog: Catalog, file: Path) -> bool:
    """Compares the messages, not the bytes, which name the version of Babel."""

    def messages(data: bytes) -> dict[str, list[str]]:
        return {forms(m.id)[0]: forms(m.string) for m in read_mo(io.BytesIO(data)) if m.id}

    return messages(file.read_bytes()) == messages(compiled(catalog))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    template, catalog = source_messages(), load()
    if not parser.parse_args().check:
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with PO_FILE.open("wb") as file:
            write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
        catalog = load()
        MO_FILE.write_bytes(compiled(catalog))
        TRADITIONAL_FILE.write_bytes(compiled(traditional()))
    found = list(problems(template, catalog))
    if not is_compiled(catalog, MO_FILE) or not is_compiled(traditional(), TRADITIONAL_FILE):
        found.append("the .mo files are stale: run tools/translations.py")
    print("\n".join(found) or f"All {len(template)} messages are translated.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
