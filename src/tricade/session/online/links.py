"""Parsing a server's address and a room's link, in the forms that people type."""

import hashlib
import ipaddress
import re
import secrets
from typing import NamedTuple
from urllib.parse import urlsplit

from tricade.core.errors import BadInput, quoted
from tricade.storage.notes import DEVICE_SECRET, NoteStore

DEFAULT_PORT = 8350
CODE_LETTERS, CODE_LENGTH = "ABCDEFGHJKMNPQRSTUVWXYZ23456789", 6
"""The alphabet and length of a room's code. Letters that look alike are left out."""
ADDRESS = re.compile(
    r"(?:(?P<scheme>https?)://)?(?P<host>[a-z\d][\w.-]{0,252}|\[[\da-f:.]+\])(?::(?P<port>\d{1,5}))?"
    r"(?P<path>/[\w./~%-]*?)?(?:index\.html)?",
    re.IGNORECASE | re.ASCII,
)
LINK = re.compile(rf"(?:(?P<address>\S*?)[#\s]+)?(?P<code>[a-z\d]{{{CODE_LENGTH}}})", re.IGNORECASE)
PUNCTUATION = " \t\r\n.,;:!?<>()\"'“”\u2018\u2019"
"""What a sentence or a chat may put round a link."""


class RoomLink(NamedTuple):
    address: str
    code: str

    def __str__(self) -> str:
        return f"{self.address}#{self.code}"  # After a #, the code stays out of web servers' logs.


def read_address(text: str) -> str:
    """Normalise an address to http://host:port/path/. A bare host gets the default port."""
    found = ADDRESS.fullmatch(text.strip())
    if found is None or not 0 < int(found["port"] or 1) < 1 << 16:
        example = f"192.168.1.5:{DEFAULT_PORT}"
        raise BadInput(f"{quoted(text)} is not a server's address, such as {example}")
    port = found["port"] or ("" if found["scheme"] else DEFAULT_PORT)
    scheme, path = (found["scheme"] or "http").lower(), (found["path"] or "").rstrip("/")
    return f"{scheme}://{found['host'].lower()}{f':{port}' if port else ''}{path}/"


def read_link(text: str, default_address: str = "") -> RoomLink:
    text = text.strip(PUNCTUATION)
    found, code = LINK.fullmatch(text), text.rpartition("#")[2]
    if found is None and code.isalnum() and len(code) < 2 * CODE_LENGTH:
        raise BadInput(f"a room's code has {CODE_LENGTH} letters and digits, unlike {quoted(code)}")
    if found is None or not (address := found["address"] or default_address):
        example = f"http://192.168.1.5:{DEFAULT_PORT}/#K7M2QX"
        raise BadInput(f"{quoted(text)} is not a room's link, such as {example}")
    return RoomLink(read_address(address), found["code"].upper())


def socket_address(address: str) -> str:
    return f"ws{address.removeprefix('http')}play"


def is_loopback(address: str) -> bool:
    """Return whether an address means this computer, so that no other could use it."""
    host = urlsplit(address).hostname or ""
    return host == "localhost" or bool((ip := _ip_address(host)) and ip.is_loopback)


def is_local(address: str) -> bool:
    """Return whether an address is of this computer or its network, which no proxy reaches."""
    ip = _ip_address(urlsplit(address).hostname or "")
    return is_loopback(address) or bool(ip and ip.is_private)


def _ip_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def device_key(notes: NoteStore, address: str, player: str = "") -> str:
    """Return the key by which a server knows this device again. No other server learns it."""
    if not (secret := notes.get(*DEVICE_SECRET, str, "")):
        notes.put(*DEVICE_SECRET, secret := secrets.token_hex(16))
    return hashlib.sha256(f"{secret} {address} {player}".encode(errors="replace")).hexdigest()
