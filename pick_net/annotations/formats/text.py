"""The line reader shared by the text formats."""

from collections.abc import Callable

from pick_net.annotations.builder import AnnotationBuilder
from pick_net.annotations.files import decode_lines, read_file_bytes
from pick_net.errors import InputError

TEXT_SUFFIXES = (".txt",)


def read_lines(builder: AnnotationBuilder, parse_line: Callable[[AnnotationBuilder, int, str], None]) -> None:
    """Call `parse_line(builder, line_number, line)` for each non-blank line, and record its errors."""
    content = read_file_bytes(builder.label_path)
    builder.validate_object_count(content.count(b"\n"))
    for line_number, line in enumerate(decode_lines(builder.label_path, content), 1):
        if not line.strip():
            continue
        try:
            parse_line(builder, line_number, line)
        except InputError as error:
            builder.add_error(line_number, error)
