"""Users' text, made safe for a font or a terminal."""

import unicodedata


def printable(text: str) -> str:
    """Without control codes and stray surrogates, and with every kind of space a plain one."""
    composed = unicodedata.normalize("NFC", text)
    return "".join(" " if c.isspace() else c for c in composed if c.isprintable() or c.isspace())


def escaped(text: str) -> str:
    """With those spelt out instead, for a message that must show exactly what it was given."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)
