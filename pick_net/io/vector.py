"""Reading a vector layer: GeoPackage, GeoJSON or Shapefile."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyogrio
import pyproj
import shapely
from pyogrio.errors import DataLayerError, DataSourceError

from pick_net.errors import InputError


class VectorLayer(NamedTuple):
    """N features: their Shapely geometries (N,), their IDs (N,), and one array (N,) for each attribute field."""

    geometries: np.ndarray
    feature_ids: np.ndarray
    fields: dict[str, np.ndarray]
    crs: pyproj.CRS | None


def read_vector_layer(path: Path) -> VectorLayer:
    """Read the file's only layer with geometry. Other tables, such as saved QGIS styles, are skipped.

    Raises:
        InputError: If the file is unreadable, or does not have exactly one layer with geometry.
    """
    try:
        layer_names = [name for name, geometry_type in pyogrio.list_layers(path) if geometry_type is not None]
        if len(layer_names) != 1:
            raise InputError(f"{path}: expected one layer with geometry, found {layer_names}. Export a single layer.")
        metadata, feature_ids, wkb_geometries, columns = pyogrio.raw.read(
            path, layer=layer_names[0], force_2d=True, return_fids=True
        )
    except (DataSourceError, DataLayerError) as error:
        raise InputError(f"{path}: cannot be read as a vector layer ({error})") from error
    return VectorLayer(
        geometries=shapely.from_wkb(wkb_geometries, on_invalid="fix"),
        feature_ids=feature_ids,
        fields=dict(zip(metadata["fields"], columns, strict=True)),
        crs=pyproj.CRS(metadata["crs"]) if metadata["crs"] else None,
    )
