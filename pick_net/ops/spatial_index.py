"""R-tree queries on the axis-aligned bounds of quads."""

import numpy as np
import shapely

from pick_net.ops.boxes import quads_to_xyxy


def build_index_geometries(quads: np.ndarray) -> np.ndarray:
    """Return Shapely geometries (N,) with the bounds of quads (N, 4, 2), to build or query an `STRtree`.

    Each geometry is a diagonal of the bounds, which is the cheapest to construct.
    """
    return shapely.linestrings(quads_to_xyxy(quads).reshape(-1, 2, 2))


def find_nearby_pairs(quads1: np.ndarray, quads2: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the indices (P,) into `quads1` and into `quads2` of all pairs whose bounds intersect."""
    indices1, indices2 = shapely.STRtree(build_index_geometries(quads2)).query(build_index_geometries(quads1))
    return indices1, indices2
