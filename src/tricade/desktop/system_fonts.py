"""Finds a font on this computer for a character that ours lacks. No font is read until then."""

import functools
import unicodedata
import warnings
from collections.abc import Iterable
from typing import NamedTuple

import pygame


class WritingSystem(NamedTuple):
    code: str
    """The script's code in ISO 15924, which tells the font how to join and stack the letters."""
    sample: str
    families: str
    """The script's usual fonts on Linux, Windows and macOS, as pygame spells them."""


JAPANESE = "notosanscjkjp yugothicregular msgothic hiraginosansgb"
SCRIPTS = {  # Keyed by the first word of a character's name in Unicode.
    "ARABIC": WritingSystem("Arab", "م", "notosansarabic segoeui geezapro"),
    "BENGALI": WritingSystem("Beng", "ক", "notosansbengali nirmalaui kohinoorbangla"),
    "CJK": WritingSystem("Hani", "中", "notosanscjksc microsoftyahei pingfang hiraginosansgb"),
    "DEVANAGARI": WritingSystem("Deva", "क", "notosansdevanagari nirmalaui kohinoor"),
    "GUJARATI": WritingSystem("Gujr", "ક", "notosansgujarati nirmalaui kohinoorgujarati"),
    "GURMUKHI": WritingSystem("Guru", "ਕ", "notosansgurmukhi nirmalaui"),
    "HANGUL": WritingSystem("Hang", "한", "notosanscjkkr malgungothic applesdgothicneo"),
    "HEBREW": WritingSystem("Hebr", "ש", "notosanshebrew segoeui arialhb"),
    "HIRAGANA": WritingSystem("Hira", "あ", JAPANESE),
    "KANNADA": WritingSystem("Knda", "ಕ", "notosanskannada nirmalaui"),
    "KATAKANA": WritingSystem("Kana", "ア", JAPANESE),
    "KHMER": WritingSystem("Khmr", "ក", "notosanskhmer leelawadeeui"),
    "LAO": WritingSystem("Laoo", "ກ", "notosanslao leelawadeeui"),
    "MALAYALAM": WritingSystem("Mlym", "ക", "notosansmalayalam nirmalaui"),
    "MYANMAR": WritingSystem("Mymr", "က", "notosansmyanmar myanmartext"),
    "SINHALA": WritingSystem("Sinh", "ක", "notosanssinhala nirmalaui"),
    "TAMIL": WritingSystem("Taml", "க", "notosanstamil nirmalaui"),
    "TELUGU": WritingSystem("Telu", "క", "notosanstelugu nirmalaui kohinoortelugu"),
    "THAI": WritingSystem("Thai", "ก", "notosansthai leelawadeeui thonburi"),
}
OTHER = WritingSystem("Zyyy", "", "")
GENERAL_FAMILIES = "notosans dejavusans segoeui segoeuisymbol ebrima arialunicode notosanscjksc"
NO_CHARACTER = "\uffff"
PROBE_PIXELS = 256


def script_of(character: str) -> WritingSystem:
    return SCRIPTS.get(_first_word(character), OTHER)


@functools.lru_cache(maxsize=4096)
def file_for(character: str, bold: bool) -> str | None:
    script = script_of(character)
    families = f"{script.families} notosans{_first_word(character).lower()} {GENERAL_FAMILIES}"
    if found := _first_with(character, families.split(), bold):
        return found
    found = _any_with(script.sample, bold) if script.sample else None
    return found if found and has(found, character) else None


@functools.lru_cache(maxsize=4096)
def has(file: str, character: str) -> bool:
    """Return whether a font has a character. A missing one measures the same as the empty box."""
    try:
        pygame.font.init()
        wanted, box = pygame.font.Font(file, PROBE_PIXELS).metrics(character + NO_CHARACTER)
    except (OSError, pygame.error):
        return False  # Any computer may have a font that is damaged, or gone.
    return wanted not in (None, box)


@functools.cache
def installed() -> list[str]:
    with warnings.catch_warnings(action="ignore"):  # pygame warns if it cannot list fonts.
        return sorted(pygame.font.get_fonts())


@functools.cache
def _any_with(sample: str, bold: bool) -> str | None:
    """Search every font for a script's sample. That is slow, so it is done once for a script."""
    return _first_with(sample, installed(), bold)


def _first_with(character: str, families: Iterable[str], bold: bool) -> str | None:
    files = (pygame.font.match_font(name, bold) for name in families if name in installed())
    return next((file for file in files if file and has(file, character)), None)


def _first_word(character: str) -> str:
    return unicodedata.name(character, "").replace("-", " ").partition(" ")[0]
