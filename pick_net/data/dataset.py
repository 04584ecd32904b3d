"""A dataset's splits as lists of samples with validated labels."""

from collections import defaultdict
from pathlib import Path

from tqdm import tqdm

from pick_net.annotations.builder import AnnotationBuilder, LabeledImage
from pick_net.annotations.diagnostics import Diagnostics
from pick_net.annotations.discovery import LabelFinder
from pick_net.annotations.formats.base import IndexedLabelSource, LabelCollection, LabelSource
from pick_net.annotations.formats.coco import COCO
from pick_net.annotations.registry import CLASS_LIST_STEM
from pick_net.data.config import DataConfig
from pick_net.data.image_listing import list_images, read_image_list
from pick_net.data.splits import compute_image_digests, split_train_val
from pick_net.errors import InputError
from pick_net.io.image_files import read_image_header, verify_image_file
from pick_net.structures.class_map import ClassMap
from pick_net.structures.ground_truth import GroundTruth
from pick_net.structures.sample import Sample

_SourcesByImage = dict[Path, LabelSource | None]


class Dataset:
    """The splits of a data YAML, read on demand and cached. Errors and warnings accumulate in `diagnostics`."""

    def __init__(self, config: DataConfig) -> None:
        self.config = config
        self.diagnostics = Diagnostics()
        self._class_map = ClassMap(config.names)
        self._label_finder = LabelFinder(config.labels)
        self._splits: dict[str, list[Sample]] = {}

    @property
    def split_names(self) -> list[str]:
        """The configured splits, and `val` if it is held out of `train`."""
        names = list(self.config.splits)
        if "train" in names and "val" not in names:
            names.append("val")
        return names

    def load_split(self, split: str) -> list[Sample]:
        """Return the samples of `split`. Raises `InputError` if any file read so far is invalid."""
        samples = self.read_split(split)
        self.diagnostics.raise_errors()
        return samples

    def read_split(self, split: str) -> list[Sample]:
        """Return the readable samples of `split`. Errors in single files are only added to `diagnostics`."""
        if split not in self.split_names:
            raise InputError(f"{self.config.file} has no `{split}:` split")
        if split not in self._splits:
            if split == "test" or "val" in self.config.splits:
                self._splits[split] = self._read_samples(split)
            else:
                self._splits["train"], self._splits["val"] = self._read_holdout_splits()
        return self._splits[split]

    def _read_holdout_splits(self) -> tuple[list[Sample], list[Sample]]:
        samples = self._read_samples("train")
        digests = compute_image_digests(samples, self.diagnostics)
        if len(set(digests)) < 2:
            self.diagnostics.raise_errors()
            raise InputError(f"{self.config.file} has no `val:`, and a hold-out split needs two distinct images")
        return split_train_val(samples, digests, self.config.val_fraction, self.config.stratify)

    def _read_samples(self, split: str) -> list[Sample]:
        sources: _SourcesByImage = {}
        for entry in self.config.splits[split]:
            sources |= self._find_entry_sources(entry)
        if not sources:
            raise InputError(f"{self.config.file}: `{split}:` contains no images")
        if split != "test" and not any(sources.values()):
            raise InputError(
                f"no labels were found for the images in {next(iter(sources)).parent}. Expected files named after the "
                "images, in a sibling directory such as labels, labelTxt or Annotations."
            )
        samples = []
        for image_path, source in tqdm(sources.items(), desc=f"Reading {split}", unit=" images", delay=0.5):
            try:
                samples.append(self._read_sample(image_path, source))
            except (InputError, OSError) as error:
                self.diagnostics.errors.append(str(error))
        unlabeled_paths = [path for path, source in sources.items() if source and not source.find_label_file(path)]
        if unlabeled_paths and split != "test":
            self.diagnostics.warnings.append(
                f"{split}: {len(unlabeled_paths)} of {len(sources)} images, such as {unlabeled_paths[0]}, have no "
                "label file and count as background. Remove those that contain unlabeled objects."
            )
        return samples

    def _read_sample(self, image_path: Path, source: LabelSource | None) -> Sample:
        header = read_image_header(image_path)
        if header.is_raster:  # the header check covers truncation of other formats, without reading the whole file
            verify_image_file(image_path)
        label_path = source.find_label_file(image_path) if source else None
        if source is None or label_path is None:
            return Sample(image_path, header, GroundTruth())
        image = LabeledImage(image_path, header.size)
        builder = AnnotationBuilder(label_path, image, self._class_map, self.diagnostics)
        source.read_labels(builder)
        return Sample(image_path, header, builder.build_ground_truth())

    def _find_entry_sources(self, entry: Path) -> _SourcesByImage:
        """Return the label source of each image of a split entry: a directory, an image, a list file or a COCO file."""
        if not entry.exists():
            raise InputError(f"{self.config.file}: {entry} does not exist")
        if entry.suffix.lower() in COCO.suffixes:
            return self._find_coco_sources(entry)
        is_list_file = entry.suffix.lower() == ".txt"
        entry_paths = read_image_list(entry, self.config.root, self.diagnostics) if is_list_file else list_images(entry)
        paths_by_directory: dict[Path, list[Path]] = defaultdict(list)
        for image_path in entry_paths:
            paths_by_directory[image_path.parent].append(image_path)

        sources: _SourcesByImage = {}
        for directory, image_paths in paths_by_directory.items():
            source = self._label_finder.find_source(directory, image_paths)
            if isinstance(source, LabelCollection):
                image_paths = self._exclude_unlisted_images(source, directory, image_paths)
            if isinstance(source, IndexedLabelSource) and entry.is_dir():
                self._check_image_keys(source, directory, image_paths)
            sources |= dict.fromkeys(image_paths, source)
        return sources

    def _find_coco_sources(self, coco_path: Path) -> _SourcesByImage:
        collection = self._label_finder.load_collection(coco_path, COCO)
        try:
            return dict.fromkeys(collection.select_images(list_images(self.config.root)), collection)
        except InputError as error:
            raise InputError(f"{coco_path}: {error} under {self.config.root}") from error

    def _exclude_unlisted_images(self, source: LabelCollection, directory: Path, image_paths: list[Path]) -> list[Path]:
        listed_paths = list(filter(source.find_label_file, image_paths))
        unlisted_count = len(image_paths) - len(listed_paths)
        if unlisted_count:
            self.diagnostics.warnings.append(
                f"{source.path} does not list {unlisted_count} images of {directory}; they are excluded"
            )
        return listed_paths

    def _check_image_keys(self, source: IndexedLabelSource, directory: Path, image_paths: list[Path]) -> None:
        """Report images that would share labels, and labels that have no image."""
        image_keys = set(map(source.get_image_key, image_paths))
        if len(image_keys) < len(image_paths):
            self.diagnostics.errors.append(f"{directory}: images differ only by extension, and would share labels")
        unmatched_keys = source.image_keys - image_keys - {CLASS_LIST_STEM}
        if unmatched_keys:
            self.diagnostics.warnings.append(
                f"{source.path}: {len(unmatched_keys)} labeled images, such as {min(unmatched_keys)}, "
                f"are not in {directory}"
            )
