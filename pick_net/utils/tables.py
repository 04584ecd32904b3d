"""Plain-text tables."""

from collections.abc import Sequence

_COLUMN_SEPARATOR = "  "


def format_row(cells: Sequence[object], column_widths: Sequence[int]) -> str:
    """Return one table row, with the first cell left-aligned and the others right-aligned."""
    return _COLUMN_SEPARATOR.join(
        str(cell).rjust(width) if index else str(cell).ljust(width)
        for index, (cell, width) in enumerate(zip(cells, column_widths, strict=True))
    )


def format_table(rows: Sequence[Sequence[object]]) -> str:
    """Return `rows` as lines of text, with each column as wide as its widest cell."""
    column_widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    return "\n".join(format_row(row, column_widths) for row in rows)
