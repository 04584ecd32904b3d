"""The `scan` entry point: schedules the scenes, resumes from the result cache and collects failures."""

import logging
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, nullcontext
from pathlib import Path

from pick_net.errors import InputError
from pick_net.runtime.detector import Detector
from pick_net.scenes.aoi import AreaOfInterest
from pick_net.scenes.config import ScanConfig
from pick_net.scenes.dask_executor import DaskExecutor
from pick_net.scenes.discovery import find_image_paths
from pick_net.scenes.executors import LocalExecutor, TileExecutor
from pick_net.scenes.mosaic import Mosaic, build_mosaic
from pick_net.scenes.mosaic_merge import merge_sheets
from pick_net.scenes.multi_scale import MultiScaleScanner
from pick_net.scenes.outputs import reserve_outputs, write_outputs
from pick_net.scenes.preview import select_thumbnail_sizes
from pick_net.scenes.progress import ScanProgress
from pick_net.scenes.result import ScanResult, SceneDetections
from pick_net.scenes.result_cache import ResultCache
from pick_net.structures.scores import DEFAULT_CONFIDENCE
from pick_net.utils.filesystem import escape_undecodable_bytes

logger = logging.getLogger(__name__)

_POLL_INTERVAL_SECONDS = 0.1


def scan(
    model: str | Path,
    source: str | Path,
    out: str | Path | None = None,
    *,
    confidence: float = DEFAULT_CONFIDENCE,
    iou: float | None = None,
    tile: int | None = None,
    overlap: int | None = None,
    bands: Sequence[int] | None = None,
    gsd: float | None = None,
    scales: Sequence[float] = (1.0,),
    flips: bool = False,
    aoi: str | Path | None = None,
    crs: str | None = None,
    separate: bool = False,
    device: str | None = None,
    scheduler: str | None = None,
    overwrite: bool = False,
    progress: bool = True,
) -> ScanResult:
    """Detect the objects in scenes of any size, and optionally write them as a GIS layer.

    The georeferenced scenes of a directory are one mosaic, in which each object is reported once and whole.
    A scene that cannot be read is listed in the result's `failures`, and the other scenes are still scanned.

    Args:
        model: A PICK-Net checkpoint or export, or an Ultralytics YOLO-OBB model.
        source: An image, a raster, or a directory that is searched recursively.
        out: A .gpkg, .shp, .geojson or .csv file. With None, nothing is written.
        confidence: The score threshold.
        iou: The NMS threshold for boxes of one class. None selects the model's default, as for the next four.
        tile: The maximum tile edge length in input pixels.
        overlap: The tile overlap in input pixels.
        bands: The raster bands to read, counted from 1.
        gsd: The ground sample distance, in meters per pixel, to which georeferenced rasters are resampled.
        scales: The factors on the model's input size for multi-scale inference.
        flips: Whether to apply horizontal and vertical flips as test-time augmentation.
        aoi: A vector file of polygons. Only detections whose center is inside them are kept.
        crs: The CRS of rasters that have a transform and no CRS, such as "EPSG:32633".
        separate: Whether to scan each image by itself and keep all of its objects, as for several dates of one area.
        device: A torch device, such as "cpu" or "0".
        scheduler: The address of a Dask scheduler whose workers run the tiles.
        overwrite: Whether to replace an existing layer.
        progress: Whether to show a progress bar on stderr.

    Raises:
        InputError: If an argument is invalid, or if no scene could be scanned.
    """
    config = ScanConfig(
        model=Path(model),
        confidence=confidence,
        iou=iou,
        tile=tile,
        overlap=overlap,
        bands=bands,
        gsd=gsd,
        scales=scales,
        flips=flips,
        aoi=Path(aoi) if aoi else None,
        crs=crs,
        separate=separate,
        device=device,
    )
    layer_path = Path(out) if out else None
    return run_scan(config, None, Path(source), layer_path, scheduler=scheduler, overwrite=overwrite, progress=progress)


def run_scan(
    config: ScanConfig,
    detector: Detector | None,
    source: Path,
    layer_path: Path | None = None,
    *,
    scheduler: str | None = None,
    overwrite: bool = False,
    progress: bool = True,
) -> ScanResult:
    """Run `scan` with a `detector` from `config.build_detector()`. With None, it is built once the paths are valid."""
    image_paths = find_image_paths(source)
    is_multi_scene = len(image_paths) > 1
    with reserve_outputs(layer_path, overwrite) if layer_path else nullcontext():
        detector = detector or config.build_detector()
        mosaic = build_mosaic(image_paths, config, detector) if is_multi_scene and not config.separate else None
        cache = ResultCache(layer_path, config, image_paths, mosaic) if layer_path and is_multi_scene else None
        thumbnail_sizes = select_thumbnail_sizes(list(image_paths)) if layer_path else {}
        result = _collect_scenes(config, detector, image_paths, thumbnail_sizes, mosaic, cache, scheduler, progress)
        if not result.scenes:
            message = f"no scene in {source} could be scanned" if is_multi_scene else result.failures.popitem()[1]
            raise InputError(message)
        if mosaic:
            _merge_mosaic(result, mosaic, detector)
        if layer_path:
            result.output_paths = write_outputs(result, layer_path, overwrite)
        if cache and not result.failures:
            cache.remove_directory()
    return result


def _collect_scenes(
    config: ScanConfig,
    detector: Detector,
    image_paths: Mapping[str, Path],
    thumbnail_sizes: Mapping[str, int],
    mosaic: Mosaic | None,
    cache: ResultCache | None,
    scheduler: str | None,
    progress: bool,
) -> ScanResult:
    """Load each scene from `cache`, or scan it."""
    area_of_interest = AreaOfInterest(config.aoi) if config.aoi else None
    cached_scenes = cache.load_scenes() if cache else {}
    pending_paths = {name: path for name, path in image_paths.items() if name not in cached_scenes}

    executor: TileExecutor = DaskExecutor(scheduler, config) if scheduler else LocalExecutor(detector)
    with closing(ScanProgress(len(pending_paths) * len(config.scales), progress)) as scan_progress:
        scanner = MultiScaleScanner(detector, executor, scan_progress, config.scales, area_of_interest, config.crs)
        scenes, failures = _scan_scenes(
            scanner, pending_paths, thumbnail_sizes, mosaic, cache, log_failures=len(image_paths) > 1
        )
    scenes |= cached_scenes
    scenes = {name: scenes[name] for name in image_paths if name in scenes}
    return ScanResult(detector.model.names, scenes, failures, resumed_count=len(cached_scenes))


def _merge_mosaic(result: ScanResult, mosaic: Mosaic, detector: Detector) -> None:
    """Merge the detections that several sheets of `result` share, in place, and log their number."""
    detection_count = sum(map(len, result.scenes.values()))
    result.scenes = merge_sheets(result.scenes, mosaic, detector.postprocess_config)
    result.merged_count = detection_count - sum(map(len, result.scenes.values()))
    if result.merged_count:
        logger.info(
            "%d of %d detections were merged with those of an overlapping or adjacent scene. "
            "To keep each scene's objects, pass --separate.",
            result.merged_count,
            detection_count,
        )


def _scan_scenes(
    scanner: MultiScaleScanner,
    image_paths: Mapping[str, Path],
    thumbnail_sizes: Mapping[str, int],
    mosaic: Mosaic | None,
    cache: ResultCache | None,
    log_failures: bool,
) -> tuple[dict[str, SceneDetections], dict[str, str]]:
    """Scan scenes concurrently, close the scanner's executor, and return the detections and error messages by name."""

    def scan_and_cache_scene(name: str) -> SceneDetections:
        path = image_paths[name]
        neighborhood = mosaic.get_neighborhood(name) if mosaic else None
        try:
            scene = scanner.scan_scene(path, thumbnail_sizes.get(name), neighborhood)
        except InputError:
            raise
        except Exception as error:  # decoders raise many types; only an error in writing the cache ends the scan
            raise InputError(f"{path}: cannot be scanned ({type(error).__name__}: {error})") from error
        if cache:
            cache.save_scene(name, scene)
        return scene

    scenes = {}
    failures = {}
    pool = ThreadPoolExecutor(scanner.executor.concurrency + 1)  # one scene is opened while the others run
    try:
        futures = {name: pool.submit(scan_and_cache_scene, name) for name in image_paths}
        for name in image_paths:
            try:
                scenes[name] = _wait_for_result(futures.pop(name))
            except InputError as error:
                failures[name] = escape_undecodable_bytes(str(error))
                if log_failures:
                    scanner.progress.clear_line()
                    logger.warning("Skipped %s", failures[name])
    finally:
        scanner.executor.close()  # before the pool, so that an interrupt does not wait for scenes in progress
        pool.shutdown(cancel_futures=True)
    scanner.progress.mark_complete()
    return scenes, failures


def _wait_for_result(future: Future[SceneDetections]) -> SceneDetections:
    """Poll, because SIGINT does not interrupt a wait without a timeout on Windows, or once Polars is imported."""
    while not future.done():
        wait([future], timeout=_POLL_INTERVAL_SECONDS)
    return future.result()
