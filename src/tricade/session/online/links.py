"""Parsing a server's address and a room's link, in the forms that people type."""

import re
from typing import NamedTuple

from tricade.core.errors import BadInput, quoted

DEFAULT_PORT = 8350
CODE_LETTERS, CODE_LENGTH = "ABCDEFGHJKMNPQRSTUVWXYZ23456789", 6
"""The alphabet and length of a room's code. Letters that look alike are left out."""
ADDRESS = re.compile(
    r"(?:(?P<scheme>https?)://)?(?P<host>[a-z\d][\w.-]{0,252}|\[[\da-f:.]+\])(?::(?P<port>\d{1,5}))?"
    r"(?P<path>/[\w./~%-]*?)?(?:index\.html)?",
    re.IGNORECASE | re.ASCII,
)
LINK = re.compile(rf"(?:(?P<address>\S*?)[#\s]+)?(?P<code>[a-z\d]{{{CODE_LENGTH}}})", re.IGNORECASE)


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
    found = LINK.fullmatch(text.strip())
    if found is None or not (address := found["address"] or default_address):
        example = f"http://192.168.1.5:{DEFAULT_PORT}/#K7M2QX"
        raise BadInput(f"{quoted(text)} is not a room's link, such as {example}")
    return RoomLink(read_address(address), found["code"].upper())


def socket_address(address: str) -> str:
    return f"ws{address.removeprefix('http')}play"
