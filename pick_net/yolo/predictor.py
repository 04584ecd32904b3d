"""`yolo predict` and `yolo track`: the tiled detector, with Ultralytics' sources and results."""

from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from ultralytics.engine.predictor import BasePredictor
from ultralytics.engine.results import Results
from ultralytics.utils.patches import imwrite
from ultralytics.utils.torch_utils import attempt_compile, select_device

from pick_net.errors import InputError
from pick_net.io.image_source import ArraySource, ImageSource
from pick_net.ops.tiling import Tile
from pick_net.runtime.detector import TileCandidates, TilePixels
from pick_net.yolo.backend import load_backend, tensor_to_pixels, wrap_backend
from pick_net.yolo.file_failures import FileFailures
from pick_net.yolo.inference_args import build_detector_from_args
from pick_net.yolo.prediction_sources import FileLoader, build_loader, convert_to_source
from pick_net.yolo.results import build_results, read_bgr_image


class _TiledImage(NamedTuple):
    source: ImageSource
    bgr_image: np.ndarray  # at the source's resolution
    view: ImageSource  # at the model's resolution
    tiles: list[Tile]  # of `view`


class _Batch(NamedTuple):
    images: list[_TiledImage | None]  # None for a skipped file
    shape: tuple[int, int, int, int]  # (image count, channels, height, width) of the first tile, for Ultralytics' log


class Predictor(BasePredictor):
    """Runs `Detector` in the three stages that Ultralytics times. Tiles of different images share model batches.

    Attributes:
        failures: The files of a directory, glob or list file that the last prediction skipped.
    """

    dataset: Any
    failures = FileFailures()

    def predict_cli(self, source: Any = None, model: Any = None) -> None:
        """Predict on every readable file, and then raise an `InputError` if any file was skipped."""
        super().predict_cli(source, model)
        self.failures.raise_errors()

    def stream_inference(self, source: Any = None, model: Any = None, *args: Any, **kwargs: Any) -> Iterator[Results]:
        """Yield the results of the readable files. Raise an `InputError` if every file was skipped."""
        yield from super().stream_inference(source, model, *args, **kwargs)
        if not self.seen:
            self.failures.raise_errors()

    def setup_model(self, model: Any, verbose: bool = True) -> None:
        """Load `model`, or else `args.model`, on `args.device`."""
        self.args.task = "obb"
        device = select_device(self.args.device, verbose=verbose)
        backend = load_backend(model or self.args.model, device, self.args, verbose)
        self.device = backend.device
        self.model = attempt_compile(backend, backend.device, mode=self.args.compile)
        self.inference_model = wrap_backend(self.model)
        self.done_warmup = True  # the upstream warmup needs a tensor, and `preprocess` returns a _Batch

    def setup_source(self, source: Any, stride: int | None = None) -> None:
        """Build the loader for `source`, and the detector for the current arguments."""
        input_config = self.inference_model.input_config
        tile_width, tile_height = self.inference_model.default_tile_size
        self.args.imgsz = self.args.imgsz or [tile_height, tile_width]
        loader = build_loader(source, input_config, self.args.batch, self.args.vid_stride)
        self.failures = loader.failures if isinstance(loader, FileLoader) else FileFailures()
        super().setup_source(loader, stride)
        self.args.imgsz = self.imgsz
        self.detector = build_detector_from_args(self.inference_model, self.args, max(self.args.batch, 1))

    def preprocess(self, images: torch.Tensor | list[Any]) -> _Batch:
        """Compute the tile grid of each image. A tensor is RGB `(B, C, H, W)` in [0, 1]."""
        input_config = self.inference_model.input_config
        sources: list[ImageSource]
        if isinstance(images, torch.Tensor):
            sources = [ArraySource("", pixels) for pixels in tensor_to_pixels(images)]
        else:
            sources = [convert_to_source(image, "the array", input_config) for image in images]
        tiled_images = [self._tile_image(source) for source in sources]
        first_tile = next((image.tiles[0] for image in tiled_images if image), None)
        width, height = self.detector.compute_padded_size(first_tile) if first_tile else (0, 0)
        return _Batch(tiled_images, (len(sources), input_config.channels, height, width))

    def _tile_image(self, source: ImageSource) -> _TiledImage | None:
        with self.failures.catch_error(source.name):
            bgr_image = read_bgr_image(source)
            view = self.detector.resample_source(source)
            return _TiledImage(source, bgr_image, view, self.detector.compute_tiles(view))
        source.close()
        return None

    def inference(self, batch: _Batch, *args: Any, **kwargs: Any) -> list[list[TileCandidates]]:
        """Return the candidates of each tile that contains data, grouped by image."""
        if self.args.embed or self.args.visualize:
            raise InputError("embed and visualize are not available for PICK-Net models. See `picknet explain`.")
        pending_image_indices: deque[int] = deque()  # one for each tile that is read but not yet predicted

        def read_tiles() -> Iterator[TilePixels]:
            for image_index, image in enumerate(batch.images):
                if image is None:
                    continue
                with self.failures.catch_error(image.source.name):
                    for tile_pixels in self.detector.read_tiles(image.view, image.tiles):
                        pending_image_indices.append(image_index)
                        yield tile_pixels

        candidates: list[list[TileCandidates]] = [[] for _ in batch.images]
        for tile_candidates in self.detector.predict_pixels(read_tiles()):
            candidates[pending_image_indices.popleft()].append(tile_candidates)
        return candidates

    def postprocess(self, candidates: list[list[TileCandidates]], batch: _Batch, orig_imgs: Any) -> list[Results]:
        """Return the result of each image, and remove the skipped files from `self.batch`."""
        results = [
            self._build_image_results(image, image_candidates, path) if image else None
            for image, image_candidates, path in zip(batch.images, candidates, self.batch[0], strict=True)
        ]
        if None in results:
            for values in self.batch:  # in place: Ultralytics' loop indexes these lists in step with the results
                values[:] = [value for value, result in zip(values, results, strict=True) if result is not None]
        return [result for result in results if result is not None]

    def _build_image_results(self, image: _TiledImage, candidates: list[TileCandidates], path: str) -> Results | None:
        """Merge the candidates, add the coarse pass, and close the source. Return None for a skipped file."""
        with image.source, self.failures.catch_error(image.source.name):
            if image.source.name not in self.failures.messages:
                detections = self.detector.merge_passes(image.view, candidates)
                detections = self.detector.map_to_source(detections, image.view)
                return build_results(detections[: self.args.max_det], image.bgr_image, path, self.model.names)
        return None

    def save_predicted_images(self, save_path: Path, frame: int | None = 0) -> None:
        """Write images through Python's file API: `cv2.imwrite` crashes on a path that is not valid UTF-8."""
        image_path = save_path.with_suffix(".jpg")
        if self.dataset.mode != "image":
            super().save_predicted_images(save_path, frame)
        elif not imwrite(image_path, self.plotted_img):
            raise OSError(f"{image_path} cannot be written")
