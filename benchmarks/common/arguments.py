"""Command-line parsing."""

import argparse
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import yaml

from benchmarks.common.reporting import ResultTable


def create_parser(description: str | None) -> argparse.ArgumentParser:
    """Return a parser that keeps the line breaks of `description`."""
    return argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)


def run_sections(description: str | None, sections: Mapping[str, Callable[[ResultTable], None]]) -> None:
    """Run the `sections` that the command line names, by default all, into one table, and exit with its status."""

    def parse_section(name: str) -> str:
        if name not in sections:
            raise argparse.ArgumentTypeError(f"expected one of {', '.join(sections)}, got {name!r}")
        return name

    parser = create_parser(description)
    help_text = f"any of {', '.join(sections)} (default: all)"
    parser.add_argument("sections", nargs="*", type=parse_section, default=list(sections), help=help_text)
    arguments = parser.parse_args()
    table = ResultTable("Measurement", "Result", "Target")
    for name in arguments.sections:
        sections[name](table)
    table.exit_process()


def parse_overrides(pairs: Iterable[str]) -> dict[str, Any]:
    """Parse `key=value` arguments of `yolo train`. Each value is YAML."""
    return {key: yaml.safe_load(value) for key, value in (pair.split("=", 1) for pair in pairs)}
