"""The types that describe a label format, and the interface of a source of labels."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass
from pathlib import Path

from pick_net.annotations.builder import AnnotationBuilder


@dataclass(frozen=True, kw_only=True)
class LabelFormat:
    """What all label formats declare.

    Attributes:
        name: The value of `labels:` in a data YAML.
        suffixes: Lowercase file suffixes. Formats that share a suffix declare the same tuple.
        directory_names: Case-insensitive regular expressions for the directories that the format is published in.
            Each such directory is searched for every format.
        aliases: Other documented values of `labels:`.
    """

    name: str
    suffixes: tuple[str, ...]
    directory_names: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class PerImageFormat(LabelFormat):
    """A format with one file for each image, named after the image.

    Attributes:
        read: Adds the objects in `builder.label_path` to the builder.
        matches: Tests the non-blank start of a file. None makes this the default format for its suffixes.
        reserved_directory_prefix: A directory whose lowercase name starts with this has the format, whatever its
            files contain.
    """

    read: Callable[[AnnotationBuilder], None]
    matches: Callable[[str], bool] | None = None
    reserved_directory_prefix: str | None = None


@dataclass(frozen=True, kw_only=True)
class CollectionFormat(LabelFormat):
    """A format with one file for many images, which it lists.

    Attributes:
        read: Parses a file.
        matches: Tests a file without parsing all of it.
    """

    read: Callable[[Path], "LabelCollection"]
    matches: Callable[[Path], bool]


class LabelSource(ABC):
    """A file or directory at `path` that provides the labels of several images."""

    path: Path

    @property
    @abstractmethod
    def format(self) -> LabelFormat:
        """The format of the labels."""

    @abstractmethod
    def find_label_file(self, image_path: Path) -> Path | None:
        """Return the file that has the labels of `image_path`, or None."""

    @abstractmethod
    def read_labels(self, builder: AnnotationBuilder) -> None:
        """Add the objects of the builder's image, for which `find_label_file` returned `builder.label_path`."""


class IndexedLabelSource(LabelSource):
    """A source that identifies images by file name."""

    @property
    @abstractmethod
    def image_keys(self) -> Set[str]:
        """The keys of the images that have labels."""

    @abstractmethod
    def get_image_key(self, image_path: Path) -> str:
        """Return the part of the file name by which the source identifies `image_path`."""


class LabelCollection(IndexedLabelSource):
    """A file that lists all of its images, also those without objects. An image that it omits is unlabeled."""

    @abstractmethod
    def select_images(self, image_paths: Iterable[Path]) -> list[Path]:
        """Return the path of each listed image, in the file's order. Raises `InputError` unless exactly one matches."""
