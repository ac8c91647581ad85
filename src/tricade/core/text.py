"""Users' text, made safe for a font or a terminal."""

import unicodedata


def printable(text: str) -> str:
    """Remove control codes and lone surrogates, and turn all whitespace into plain spaces."""
    composed = unicodedata.normalize("NFC", text)
    return "".join(" " if c.isspace() else c for c in composed if c.isprintable() or c.isspace())


def escaped(text: str) -> str:
    """Replace unprintable characters with escapes, so that a message shows exactly what came."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def escaped_lines(text: str) -> str:
    """Escape a text of several lines, such as a traceback, and keep its lines and indents."""
    return "\n".join(escaped(line.expandtabs()) for line in text.split("\n"))
