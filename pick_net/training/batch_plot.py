"""A contact sheet of training crops with their labels."""

from collections.abc import Mapping

import numpy as np
from torch import Tensor

from pick_net.ops.boxes import boxes_to_quads
from pick_net.visualization.drawing import add_legend, build_contact_sheet, draw_polygons


def draw_batch(crop_pixels: np.ndarray, batch: Mapping[str, Tensor], class_names: dict[int, str]) -> np.ndarray:
    """Return an RGB image of the uint8 `crop_pixels` (B, H, W, C), which are the first B crops of `batch`."""
    quads = boxes_to_quads(batch["boxes"].cpu().numpy())
    class_ids, ignore_mask, crop_indices = (batch[key].cpu().numpy() for key in ("cls", "ignored", "batch_idx"))
    images = []
    for crop_index, pixels in enumerate(crop_pixels):
        in_crop = crop_indices == crop_index
        images.append(draw_polygons(pixels, quads[in_crop], class_ids[in_crop], ignore_mask[in_crop]))
    return add_legend(build_contact_sheet(images), class_names)
