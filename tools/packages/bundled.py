"""The notice for what `cryptography` has compiled in: OpenSSL, and Rust's libraries and crates.

Its wheel has none of their licence files, but lists them in CycloneDX's format.
"""

import importlib.metadata
import json
import re
import sys
from typing import Any

from packages.names import ROOT

NAME = "cryptography, OpenSSL and Rust"

_HEADING = """\
cryptography has these compiled into it. Each is copyright of its authors. Where there is a choice
of licences, Apache-2.0 is taken. The texts of Apache-2.0 and BSD-3-Clause are in "cryptography",
and that of MIT is below.

Rust's standard library, by The Rust Project Developers: MIT OR Apache-2.0
  https://github.com/rust-lang/rust"""
_HAVE_TEXTS = {"Apache-2.0", "BSD-3-Clause", "MIT"}
_NOT_COMPILED_IN = {"unicode-ident"}  # It is listed as required, but only macros use it.
# OpenSSL's own entry leaves these out.
_OPENSSL = {"author": "The OpenSSL Project Authors", "licenses": [{"expression": "Apache-2.0"}]}

Part = dict[str, Any]


def notice(parts: list[Part]) -> str:
    ours = (ROOT / "LICENSE").read_text("utf-8")
    mit = ours[ours.index("Permission is hereby granted") :]
    return "\n".join([_HEADING, *map(_describe, parts), "", "MIT License", "", mit])


def listed_parts() -> list[Part]:
    files = importlib.metadata.files("cryptography") or []
    lists = [json.loads(file.read_binary()) for file in files if file.parent.name == "sboms"]
    if not lists:
        sys.exit("This release of cryptography does not list its parts. Install a newer one.")
    return [
        _OPENSSL | part if part.get("purl", "").startswith("pkg:generic/openssl@") else part
        for each in lists
        for part in each["components"]
        if part.get("scope") != "excluded" and part["name"] not in _NOT_COMPILED_IN
    ]


def _describe(part: Part) -> str:
    name = part["name"]
    terms = " AND ".join(
        each.get("expression") or each["license"].get("id", "") for each in part.get("licenses", [])
    )
    if not all(_HAVE_TEXTS & set(re.split(r"[ ()/]+", term)) for term in terms.split(" AND ")):
        sys.exit(f"No licence was found for: {name}, in cryptography ({terms})")
    authors = part.get("author") or f"the authors of {name}"
    links = part.get("externalReferences", [])
    sources = [f"  {each['url']}" for each in links if each["type"] in ("vcs", "distribution")]
    return "\n".join([f"{name} {part['version']}, by {authors}: {terms}", *sources])
