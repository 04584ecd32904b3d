"""The entry point of `picknet`. No heavy dependency is imported until a subcommand runs."""

import argparse
import re
import sys
from collections.abc import Sequence
from typing import NoReturn

import pick_net
from pick_net.cli.commands import benchmark, check, convert, evaluate, explain, scan, submit
from pick_net.errors import InputError
from pick_net.utils.log_output import log_to_stderr

_COMMAND_MODULES = (check, convert, evaluate, submit, scan, benchmark, explain)
_ERROR_EXIT_STATUS = 1
_USAGE_EXIT_STATUS = 2
_INTERRUPT_EXIT_STATUS = 130


class _ArgumentParser(argparse.ArgumentParser):
    """Reports a usage error in one line."""

    def error(self, message: str) -> NoReturn:
        match = re.search(r"COMMAND: invalid choice: '(train|val|predict|export)'", message)
        if match:
            mode = match[1]
            self.exit(_USAGE_EXIT_STATUS, f"{self.prog}: no command `{mode}`. Use `yolo {mode} model=…`.\n")
        self.exit(_USAGE_EXIT_STATUS, f"{self.prog}: {message}. See `{self.prog} --help`.\n")


def _build_parser() -> argparse.ArgumentParser:
    parser = _ArgumentParser(prog="picknet", description="PICK-Net tools. To train, predict or export, use `yolo`.")
    parser.add_argument("--version", action="version", version=pick_net.__version__)
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for module in _COMMAND_MODULES:
        module.add_parser(subparsers).set_defaults(run_command=module.run_command)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `picknet` with `arguments`, by default those of the process, and return the exit status."""
    args = _build_parser().parse_args(arguments)
    try:
        with log_to_stderr():
            return args.run_command(args)
    except (InputError, OSError) as error:
        print(f"picknet {args.command}: {error}", file=sys.stderr)
        return _ERROR_EXIT_STATUS
    except KeyboardInterrupt:
        return _INTERRUPT_EXIT_STATUS
