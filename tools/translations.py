"""Keeps the Chinese catalogue in step with the source, and makes Traditional and pinyin from it.

python tools/translations.py           add new messages to the .po file, and compile it
python tools/translations.py --settle  the same, and record that the new readings are right
python tools/translations.py --check   change nothing; fail if anything is missing or stale
"""

import argparse
import ast
import io
import json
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
sys.path.insert(0, str(ROOT))

import readings  # noqa: E402

PO_FILE = ROOT / "assets" / "locale" / "zh" / "LC_MESSAGES" / "dotsboxes.po"
MO_FILE = PO_FILE.with_suffix(".mo")
TRADITIONAL_FILE = ROOT / "assets" / "locale" / "zh_TW" / "LC_MESSAGES" / "dotsboxes.mo"
GUIDE_FILE = ROOT / "docs" / "teachers-guide.zh.md"
TRADITIONAL_GUIDE_FILE = ROOT / "assets" / "locale" / "zh_TW" / "teachers-guide.md"
Uses = dict[readings.Use, str]
QUOTES = str.maketrans("“”", "「」")
MISCONVERTED = {
    "開啟": "打開",  # OpenCC takes all opening for that of a file, but most is of a chain.
    "迴圈賽": "循環賽",  # It takes this for a loop in a program.
    "隻能": "只能",
    "彆": "別",
}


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
    for file in sorted((ROOT / "assets" / "plans").glob("*.toml")):
        plan = tomllib.loads(file.read_text("utf-8"))
        parts = (part[key] for part in plan["part"] for key in ("title", "say", "note"))
        for text in (plan["aim"], *parts):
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


def in_traditional(text: str, converter: opencc.OpenCC) -> str:
    """Puts it in Taiwan's characters, words and quotation marks."""
    text = converter.convert(text).translate(QUOTES)
    for wrong, right in MISCONVERTED.items():
        text = text.replace(wrong, right)
    return text


def traditional() -> Catalog:
    catalog, converter = load(), opencc.OpenCC("s2twp")
    for message in catalog:
        if message.id:
            texts = [in_traditional(text, converter) for text in forms(message.string)]
            message.string = tuple(texts) if message.pluralizable else texts[0]
    return catalog


def pinyin(simplified: Catalog, taiwanese: Catalog) -> tuple[dict[Path, str], Uses]:
    """The text of each language's file, and every use of a character that has two readings."""
    phrases, files, uses = readings.our_phrases(), {}, Uses()
    for code, catalog, simplify in (
        ("zh", simplified, str),
        ("zh_TW", taiwanese, opencc.OpenCC("tw2s").convert),
    ):
        table = {}
        for text in (text for message in catalog if message.id for text in forms(message.string)):
            for sentence in readings.sentences(text):
                if syllables := phrases.read(plain := simplify(sentence)):
                    table[sentence] = " ".join(syllables)
                    uses.update(dict.fromkeys(phrases.uses(plain), text))
        file = ROOT / "assets" / "locale" / code / "pinyin.json"
        files[file] = json.dumps(table, ensure_ascii=False, indent=0, sort_keys=True) + "\n"
    return files, uses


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
    parser.add_argument("--settle", action="store_true")
    options, template, catalog = parser.parse_args(), source_messages(), load()
    if not options.check:
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with PO_FILE.open("wb") as file:
            write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
        catalog = load()
        MO_FILE.write_bytes(compiled(catalog))
    taiwanese = traditional()
    made, uses = pinyin(catalog, taiwanese)
    guide = GUIDE_FILE.read_text("utf-8")
    made[TRADITIONAL_GUIDE_FILE] = in_traditional(guide, opencc.OpenCC("s2twp"))
    if not options.check:
        TRADITIONAL_FILE.write_bytes(compiled(taiwanese))
        for path, text in made.items():
            path.write_text(text, "utf-8", newline="\n")
        if options.settle:
            readings.settle(uses)
    found = list(problems(template, catalog))
    if not is_compiled(catalog, MO_FILE) or not is_compiled(taiwanese, TRADITIONAL_FILE):
        found.append("the .mo files are stale: run tools/translations.py")
    if any(path.read_text("utf-8") != text for path, text in made.items()):
        found.append("the pinyin or the Traditional guide is stale: run tools/translations.py")
    doubts = list(readings.unsettled(uses))
    print("\n".join(found + doubts) or f"All {len(template)} messages are translated.")
    return 1 if found or (doubts and options.check) else 0


if __name__ == "__main__":
    sys.exit(main())
