"""Trial decoding before training, which finds corrupt pixel data in files whose structure is intact."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tqdm import tqdm

from pick_net.annotations.diagnostics import Diagnostics
from pick_net.errors import InputError
from pick_net.io.image_files import open_image_source
from pick_net.ops.tiling import compute_tile_grid
from pick_net.structures.input_config import InputConfig
from pick_net.structures.sample import Sample
from pick_net.utils.cpu import get_thread_count

_PIXEL_BUDGET = 10**9
_WINDOW_SIZE = (4096, 4096)
_MAX_THREAD_COUNT = 8


def verify_decodable(samples: Sequence[Sample], input_config: InputConfig, pixel_budget: int = _PIXEL_BUDGET) -> None:
    """Decode `samples` in order, except those that exceed what remains of `pixel_budget`.

    Raises:
        InputError: Lists every decoded image that is corrupt or does not match `input_config`.
    """
    image_paths = []
    for image_path, header in {sample.image_path: sample.header for sample in samples}.items():
        if math.prod(header.size) <= pixel_budget:
            pixel_budget -= math.prod(header.size)
            image_paths.append(image_path)
    with ThreadPoolExecutor(min(get_thread_count(), _MAX_THREAD_COUNT)) as executor:
        results = executor.map(partial(_find_decoding_error, input_config=input_config), image_paths)
        messages = list(tqdm(results, desc="Verifying images", total=len(image_paths), unit=" images", delay=0.5))
    Diagnostics(errors=[message for message in messages if message]).raise_errors()


def _find_decoding_error(image_path: Path, input_config: InputConfig) -> str | None:
    try:
        with open_image_source(image_path, input_config) as source:
            for tile in compute_tile_grid(*source.size, _WINDOW_SIZE, overlap=0):
                source.read_window(tile.window)
    except (InputError, OSError) as error:
        return str(error)
    return None
