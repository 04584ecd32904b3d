"""Font selection for class names in any script."""

from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PIL import ImageFont

FONT_SIZE = 15  # pixels
_UNASSIGNED_CHARACTER = "\U0010ffff"  # every font draws its missing-glyph symbol for it
_BASE_FONT_NAME = "DejaVuSans.ttf"  # Latin, Greek, Cyrillic, Arabic and Hebrew
_FALLBACK_FONT_NAMES = (  # Pillow searches the system's font directories
    "NotoSansCJK-Regular.ttc",
    "wqy-microhei.ttc",
    "wqy-zenhei.ttc",
    "DroidSansFallbackFull.ttf",
    "Arial Unicode.ttf",
    "msyh.ttc",
    "malgun.ttf",
    "arial.ttf",
)


@cache
def load_unicode_fonts() -> list[ImageFont.FreeTypeFont]:
    """Return the installed fonts with wide Unicode coverage, in order of preference."""
    base_font_name = _BASE_FONT_NAME
    matplotlib_spec = find_spec("matplotlib")  # not imported: the light runtime does not require it
    if matplotlib_spec and matplotlib_spec.origin:
        base_font_name = str(Path(matplotlib_spec.origin).parent / "mpl-data/fonts/ttf" / _BASE_FONT_NAME)
    fonts = []
    for name in (base_font_name, *_FALLBACK_FONT_NAMES):
        with suppress(OSError):
            fonts.append(ImageFont.truetype(name, FONT_SIZE))
    return fonts


def select_font(text: str) -> tuple[ImageFont.FreeTypeFont | ImageFont.ImageFont, str]:
    """Return the font that covers most of `text`, and `text` with each missing character as its escape sequence."""
    if text.isascii() or not load_unicode_fonts():
        return ImageFont.load_default(FONT_SIZE), _escape_text(text)
    candidates = [
        (font, "".join(character if _has_glyph(font, character) else _escape_text(character) for character in text))
        for font in load_unicode_fonts()
    ]
    return min(candidates, key=lambda candidate: len(candidate[1]))


def _escape_text(text: str) -> str:
    return text.encode("ascii", "backslashreplace").decode()


def _has_glyph(font: ImageFont.FreeTypeFont, character: str) -> bool:
    return bytes(font.getmask(character)) != bytes(font.getmask(_UNASSIGNED_CHARACTER))
