"""Output of Matplotlib figures."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib import font_manager
from matplotlib.figure import Figure
from matplotlib.text import Text

from pick_net.utils.filesystem import atomic_write
from pick_net.visualization.fonts import load_unicode_fonts, select_font


def format_figure_labels(class_names: Sequence[str]) -> list[str]:
    """Return `class_names` with escape sequences for the characters that no installed font has."""
    return [name if name.isascii() else select_font(name)[1] for name in class_names]


def save_figure(figure: Figure, path: Path, dpi: int) -> None:
    """Write `figure` atomically. Text outside ASCII falls back to the fonts of `load_unicode_fonts`."""
    non_ascii_texts = [text for text in figure.findobj(Text) if not text.get_text().isascii()]
    for text in non_ascii_texts:
        text.set_fontfamily([*text.get_fontfamily(), *_register_fallback_fonts()])
    with atomic_write(path) as temporary_path:
        figure.savefig(temporary_path, dpi=dpi)


def _register_fallback_fonts() -> list[str]:
    """Add the fonts that Matplotlib's font cache lacks, and return all family names."""
    registered_names = set(font_manager.get_font_names())
    family_names = []
    for font in load_unicode_fonts():
        family_names.append(str(font.getname()[0]))
        if family_names[-1] not in registered_names:
            font_manager.fontManager.addfont(str(font.path))
    return family_names
