"""A room's address, fingerprint and code as one piece of text.

In full it is `wss://192.168.1.20:27182/k7m2-9xqp-4ht3-8cde#4821`.
"""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import urlsplit

from dotsboxes.i18n import _
from dotsboxes.network import addresses, fingerprints
from dotsboxes.network.addresses import USUAL_PORT
from dotsboxes.records.formats.text import excerpt
from dotsboxes.records.words import printable

_HOST = r"(?:\[[0-9a-f:.]+\]|[a-z0-9][a-z0-9._-]*)"
_FINGERPRINT = r"[/ ]+(?P<fingerprint>(?:[0-9a-z]{4}[ -]*){3}[0-9a-z]{4})/?(?![a-z0-9_~/%-])"
_PATH = r"(?P<path>/[a-z0-9._~/%-]*)"
_REST = rf"(?P<port>:[0-9]+)?(?:{_FINGERPRINT}|{_PATH})?(?: *[# ] *(?P<code>[0-9][0-9 ]*))?"
_EXAMPLE = "192.168.1.20/k7m2-9xqp-4ht3-8cde#4821"
# With its scheme it is found inside other words too, as when it comes in a letter.
_IN_A_TEXT = re.compile(rf"(?P<scheme>wss?)://(?P<host>{_HOST}){_REST}", re.IGNORECASE)
_ALONE = re.compile(rf"(?:invitation: *)?(?P<scheme>)(?P<host>{_HOST}){_REST}", re.IGNORECASE)


class InvitationError(ValueError):
    """The message says what is wrong with it, in a sentence."""


class Invitation(NamedTuple):
    url: str
    code: str

    def __str__(self) -> str:
        return f"{self.url}#{self.code}"

    @property
    def short(self) -> str:
        """Returns the least that has to be typed."""
        text = str(self)
        if not fingerprints.in_url(self.url):
            return text
        return text.removeprefix("wss://").replace(f":{USUAL_PORT}/", "/")

    @classmethod
    def parse(cls, typed: str, *, needs_code: bool = True) -> "Invitation":
        """Reads it as people type it: the scheme and the usual port may be left out."""
        text = re.sub(" ?: ?(?=[0-9])", ":", _as_ascii(typed[:2000]))
        if text.replace(" ", "").isdecimal():
            raise InvitationError(_("That is only a code. An invitation has an address too."))
        found = _IN_A_TEXT.search(text) or _ALONE.fullmatch(text.strip("\"'“”<>. "))
        if found and _is_usable(url := _url_in(found)):
            is_meant = found["code"] or found["scheme"] or "." in found["host"]
            if needs_code and is_meant and not found["code"]:
                raise InvitationError(_("The code is missing. It goes at the end, after a #."))
            if needs_code and is_meant and _lacks_its_fingerprint(url, found):
                message = _("Some letters are wrong or missing. An invitation looks like {example}")
                raise InvitationError(message.format(example=_EXAMPLE))
            if is_meant or not needs_code:
                return cls(url, code_in(found["code"] or ""))
        message = _("“{text}” is not an invitation. One looks like {example}")
        raise InvitationError(
            message.format(text=excerpt(" ".join(typed.split())), example=_EXAMPLE)
        )


def _url_in(found: re.Match[str]) -> str:
    scheme, host = found["scheme"].lower(), found["host"].lower()
    path = f"/{found['fingerprint']}" if found["fingerprint"] else found["path"] or ""
    fingerprint = fingerprints.read(found["fingerprint"] or "")
    # A proxy's path may have sixteen letters too, but its address is a name with no port.
    is_a_proxy = scheme and not found["port"] and path != f"/{fingerprint}"
    if fingerprint and scheme != "ws" and not is_a_proxy:
        return f"wss://{host}{found['port'] or f':{USUAL_PORT}'}/{fingerprint}"
    port = found["port"] or ("" if scheme == "wss" else f":{USUAL_PORT}")
    return f"{scheme or 'ws'}://{host}{port}{path.replace(' ', '').rstrip('/')}"


def _lacks_its_fingerprint(url: str, found: re.Match[str]) -> bool:
    """An earlier release's `ws://` has none either, and the client says to update that room."""
    if found["scheme"] or fingerprints.in_url(url):
        return False
    return bool(found["path"] or found["fingerprint"]) or addresses.is_in_the_clear(url)


def code_in(typed: str) -> str:
    return re.sub("[^0-9]", "", _as_ascii(typed))[:64]


def _as_ascii(typed: str) -> str:
    """A Chinese keyboard gives wide digits, and its own full stop."""
    return printable(" ".join(unicodedata.normalize("NFKC", typed).replace("。", ".").split()))


def _is_usable(url: str) -> bool:
    try:
        parts = urlsplit(url)
        host = parts.hostname or ""
        host.encode("idna")
        if host.replace(".", "").isdecimal():  # The system would take 192.168.1 for 192.168.0.1.
            numbers = host.split(".")
            if len(numbers) != 4 or any(str(int(n)) != n or int(n) > 255 for n in numbers):
                return False
        return parts.port != 0
    except ValueError:
        return False
