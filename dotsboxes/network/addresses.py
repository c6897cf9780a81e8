"""This computer's addresses, and whether it may use any but its own."""

import ipaddress
import os
import re
from collections.abc import Iterator
from urllib.parse import urlsplit

import ifaddr

from dotsboxes.network import fingerprints

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 27182
_WIDEST_PREFIX = 8  # bits; some tunnels claim the whole internet as their network

# Networks that only join this computer to its own virtual machines, or to a far-off office.
_VIRTUAL = re.compile(r"docker|^br-|virbr|vmnet|vmware|vbox|virtual|hyper-v|tun|tap|vpn|^wg", re.I)


def is_shut_off() -> bool:
    """With `DOTSBOXES_NETWORK=loopback`, nothing leaves this computer, and discovery is off."""
    return os.environ.get("DOTSBOXES_NETWORK") == "loopback"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host == "localhost"


def is_nearby(host: str) -> bool:
    """Says whether a link from there need not cross the internet."""
    theirs = ipaddress.ip_address(host.removeprefix("::ffff:"))
    return not theirs.is_global or any(theirs in each for each in _own_networks())


def _own_networks() -> Iterator[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    """Some schools, and most homes with IPv6, give their own devices public addresses."""
    for adapter in _adapters():
        for each in adapter.ips:
            own = each.ip if isinstance(each.ip, str) else each.ip[0]
            if _WIDEST_PREFIX <= each.network_prefix <= ipaddress.ip_address(own).max_prefixlen:
                yield ipaddress.ip_network(f"{own}/{each.network_prefix}", strict=False)


def is_everywhere(listening_on: str) -> bool:
    return listening_on in (EVERYWHERE, "::")


def on_networks() -> list[str]:
    """Returns where other computers may reach this one, the likeliest first."""
    if is_shut_off():
        return []
    down = _of_adapters_that_are_down()
    found = sorted(
        (bool(_VIRTUAL.search(adapter.nice_name)), each.ip.startswith("169.254."), each.ip)
        for adapter in _adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not is_loopback(each.ip) and each.ip not in down
    )
    # A link-local address is of use only where there is no better, as on a cable between two.
    has_better = any(not is_virtual and not is_local for is_virtual, is_local, _ip in found)
    return [ip for _is_virtual, is_local, ip in found if not (is_local and has_better)]


def _adapters() -> list[ifaddr.Adapter]:
    try:
        return list(ifaddr.get_adapters())
    except OSError:
        return []


def _of_adapters_that_are_down() -> set[str]:
    """`ifaddr` does not say (ifaddr/ifaddr#39)."""
    import psutil

    try:
        down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
        return {
            e.address for name, own in psutil.net_if_addrs().items() if name in down for e in own
        }
    except OSError:
        return set()


def beginning_with(reached: str, urls: list[str]) -> list[str]:
    """Puts the address that answered first, and drops those that are for another certificate."""
    fingerprint = fingerprints.in_url(reached)
    return list(
        dict.fromkeys([reached, *(e for e in urls if fingerprints.in_url(e) == fingerprint)])
    )


def is_in_the_clear(url: str) -> bool:
    """Says whether a link to it would cross a network unencrypted."""
    return not url.startswith("wss:") and not is_loopback(urlsplit(url).hostname or "")


def url(host: str, port: int, fingerprint: str = "") -> str:
    place = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    return f"wss://{place}/{fingerprint}" if fingerprint else f"ws://{place}"


def page_url(room_url: str, key: str) -> str:
    """A browser refuses a room's own certificate, so only a proxy's page is encrypted."""
    parts = urlsplit(room_url)
    if parts.scheme == "ws" or fingerprints.in_url(room_url):
        return f"http://{parts.netloc}/#{key}"
    return f"https://{parts.netloc}{parts.path.rstrip('/')}/#{key}"


def urls_for_guests(port: int, listening_on: str, fingerprint: str) -> list[str]:
    hosts = (on_networks() or [LOOPBACK]) if is_everywhere(listening_on) else [listening_on]
    return [url(host, port, fingerprint) for host in hosts]
