"""Whether the way to a room leads through the computer's web proxy."""

import ipaddress
import urllib.request
from urllib.parse import urlsplit

from dotsboxes.network import addresses, fingerprints


def ways_to(url: str) -> list[str | None]:
    """Returns the proxies to try, in order. None is the direct way."""
    parts = urlsplit(url)
    host = parts.hostname or ""
    if addresses.is_loopback(host) or not (proxy := _proxy_for(f"{host}:{parts.port or 443}")):
        return [None]
    if not fingerprints.in_url(url):
        return [proxy]
    # A room with a certificate of its own is most often in the building, beyond a proxy's reach.
    return [None] if _is_private(host) else [None, proxy]


def _proxy_for(place: str) -> str:
    """Reads the setting as curl does: `host:port` with no scheme is an HTTP proxy."""
    settings = urllib.request.getproxies()
    kind = next((each for each in ("wss", "https", "socks", "all") if settings.get(each)), None)
    if not kind or urllib.request.proxy_bypass(place):
        return ""
    scheme, _separator, rest = settings[kind].strip().rpartition("://")
    if scheme == "socks" or (kind == "socks" and scheme in ("", "http")):
        scheme = "socks5h"
    return f"{scheme or 'http'}://{rest}"


def _is_private(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return False
