"""Writing detections as a GIS layer: GeoPackage, Shapefile, GeoJSON or CSV."""

import os
import shutil
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pyogrio
import pyproj
import shapely
from pyogrio.errors import DataLayerError, DataSourceError
from pyogrio.util import vsi_path

from pick_net.errors import InputError
from pick_net.io.antimeridian import build_map_polygons
from pick_net.io.crs import WGS84
from pick_net.io.georeference import Georeference
from pick_net.scenes.measurements import measure_geodesic, measure_in_pixels
from pick_net.scenes.result import SceneDetections
from pick_net.utils.filesystem import atomic_write

_GEOPACKAGE = "GPKG"
_SHAPEFILE = "ESRI Shapefile"
_GEOJSON = "GeoJSON"
_CSV = "CSV"
_DRIVERS_BY_SUFFIX = {".gpkg": _GEOPACKAGE, ".shp": _SHAPEFILE, ".geojson": _GEOJSON, ".csv": _CSV}
_SHAPEFILE_SIDECAR_SUFFIXES = (".shx", ".dbf", ".prj", ".cpg", ".qix", ".sbn", ".sbx", ".qpj", ".shp.xml")
_GEOPACKAGE_SIDECAR_SUFFIXES = ("-wal", "-shm", "-journal", ".aux.xml")  # appended to the full file name
_LAST_BYTE_BY_SUFFIX = {".csv": b"\n", ".geojson": b"\n", ".dbf": b"\x1a"}
_FORMULA_PREFIXES = ("=", "+", "-", "@", "\t", "\r", "\n")
_SCORE_DECIMALS = 4


def list_sidecar_paths(path: Path) -> list[Path]:
    """Return the paths of the other files that may belong to the layer file `path`."""
    driver = _get_driver(path)
    if driver == _GEOPACKAGE:
        return [path.with_name(path.name + suffix) for suffix in _GEOPACKAGE_SIDECAR_SUFFIXES]
    if driver == _SHAPEFILE:
        suffixes = _SHAPEFILE_SIDECAR_SUFFIXES
        return [path.with_name(path.stem + suffix) for suffix in (*suffixes, *map(str.upper, suffixes))]
    return []


def write_layer(path: Path, scenes: Mapping[str, SceneDetections], class_names: list[str]) -> None:
    """Write one polygon feature per detection, in the format that the suffix of `path` selects.

    Args:
        path: The layer file. An existing layer is replaced, once the new one has been read back.
        scenes: The detections by scene name. Either all scenes are georeferenced, or none is.
        class_names: The names by class index.
    """
    driver = _get_driver(path)
    crs = _select_layer_crs([scene.georeference for scene in scenes.values() if scene.georeference], driver)
    geometries = np.concatenate([_build_geometries(scene, crs) for scene in scenes.values()])
    tables = [_build_attribute_table(name, scene, class_names, driver) for name, scene in scenes.items()]
    fields = {field_name: np.concatenate([table[field_name] for table in tables]) for field_name in tables[0]}
    # pyogrio parses a path as a URI, and GDAL needs UTF-8, so they get a fixed file name in a directory they accept.
    with (
        atomic_write(path, list_sidecar_paths(path)) as temporary_path,
        tempfile.TemporaryDirectory(dir=_select_gdal_directory(temporary_path.parent)) as directory,
    ):
        gdal_path = Path(directory, f"layer{path.suffix.lower()}")
        try:
            _write_features(gdal_path, _get_layer_name(path, driver), geometries, fields, crs, driver)
            _verify_layer(gdal_path, len(geometries), has_crs=crs is not None and driver != _CSV)
        except (DataSourceError, DataLayerError) as error:
            raise OSError(str(error)) from error
        for file_path in list(Path(directory).iterdir()):
            name = path.name if file_path == gdal_path else path.stem + file_path.suffix
            shutil.move(file_path, temporary_path.with_name(name))


def _select_gdal_directory(directory: Path) -> Path | None:
    """Return `directory` if pyogrio passes its path to GDAL unchanged, else None for the system's temporary one."""
    file_path = str(directory / "layer")
    return directory if file_path.isprintable() and vsi_path(file_path) == file_path else None


def _get_layer_name(path: Path, driver: str) -> str | None:
    if driver == _GEOJSON:
        return os.fsencode(path.stem).decode(errors="replace")
    return "detections" if driver == _GEOPACKAGE else None


def _verify_layer(path: Path, feature_count: int, has_crs: bool) -> None:
    """Raise `OSError` unless the layer reads back complete. GDAL does not report a write that fails on closing."""
    metadata, _, wkb_geometries, _ = pyogrio.raw.read(path)
    read_count = sum(geometry is not None for geometry in wkb_geometries)
    if read_count != feature_count:
        raise OSError(f"only {read_count} of {feature_count} features could be read back, so the disk may be full")
    if any(map(_is_truncated, path.parent.iterdir())) or (has_crs and not metadata["crs"]):
        raise OSError("the file is truncated, so the disk may be full")
    if path.suffix == ".gpkg" and not pyogrio.read_info(path)["capabilities"]["fast_spatial_filter"]:
        raise OSError("its spatial index is missing, so the disk may be full")


def _is_truncated(path: Path) -> bool:
    """Return whether the file is empty or lacks its format's last byte. GDAL reads an incomplete last record."""
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - 1, 0))
        last_byte = file.read()
    return not last_byte or last_byte != _LAST_BYTE_BY_SUFFIX.get(path.suffix, last_byte)


def _get_driver(path: Path) -> str:
    driver = _DRIVERS_BY_SUFFIX.get(path.suffix.lower())
    if driver is None:
        raise InputError(f"the extension of `out` must be one of {', '.join(_DRIVERS_BY_SUFFIX)}, got {path}")
    return driver


def _select_layer_crs(georeferences: Sequence[Georeference], driver: str) -> pyproj.CRS | None:
    """Return the rasters' common CRS if the driver can store it, else WGS 84, or None for pixel coordinates."""
    if not georeferences:
        return None
    reference = georeferences[0]
    has_common_crs = all(other.wkt == reference.wkt or other.crs == reference.crs for other in georeferences)
    return reference.crs if has_common_crs and driver in (_GEOPACKAGE, _SHAPEFILE) else WGS84


def _build_geometries(scene: SceneDetections, crs: pyproj.CRS | None) -> np.ndarray:
    """Return the geometries (N,) in `crs`, or in pixels if the scene is not georeferenced."""
    if scene.georeference is None or crs is None:
        return shapely.polygons(scene.quads)
    return build_map_polygons(scene.quads, scene.georeference, crs)


def _build_attribute_table(
    scene_name: str, scene: SceneDetections, class_names: list[str], driver: str
) -> dict[str, np.ndarray]:
    """Return the columns (N,) by field name."""
    if driver == _CSV:
        scene_name = _escape_formula(scene_name)
        class_names = [_escape_formula(name) for name in class_names]
    table = {
        "class": np.array(class_names, dtype=object)[scene.classes],
        "score": scene.scores.round(_SCORE_DECIMALS),
        "source": np.full(len(scene.quads), scene_name, dtype=object),
    }
    if scene.georeference:
        table["length_m"], table["width_m"], table["bearing"] = measure_geodesic(scene.quads, scene.georeference)
    else:
        table["length_px"], table["width_px"], table["angle"] = measure_in_pixels(scene.quads)
    if driver == _CSV:
        centers = scene.quads.mean(axis=1)
        if scene.georeference:
            table["longitude"], table["latitude"] = scene.georeference.pixels_to_lonlat(centers).T
        else:
            table["x"], table["y"] = centers.T
    return table


def _escape_formula(text: str) -> str:
    """Prevent CSV injection: with a leading apostrophe, a spreadsheet does not evaluate the cell."""
    return f"'{text}" if text.lstrip(" ").startswith(_FORMULA_PREFIXES) else text


def _write_features(
    path: Path,
    layer_name: str | None,
    geometries: np.ndarray,
    fields: dict[str, np.ndarray],
    crs: pyproj.CRS | None,
    driver: str,
) -> None:
    layer_options: dict[str, str | int] = {}
    if driver == _GEOJSON and crs:
        layer_options = {"RFC7946": "YES", "COORDINATE_PRECISION": 9}
    elif driver == _CSV:
        layer_options = {"GEOMETRY": "AS_WKT", "WRITE_BOM": "YES", "STRING_QUOTING": "ALWAYS"}
    crs_definition = None
    if crs:
        crs_definition = "EPSG:4326" if crs is WGS84 else crs.to_wkt()
    # A GeoPackage layer has one geometry type, and an object across the antimeridian has two parts.
    is_multipart = driver == _GEOPACKAGE and bool((shapely.get_num_geometries(geometries) > 1).any())
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "'crs' was not provided")
        pyogrio.raw.write(
            path,
            shapely.to_wkb(shapely.orient_polygons(geometries)),
            list(fields.values()),
            list(fields),
            driver=driver,
            layer=layer_name,
            geometry_type="MultiPolygon" if is_multipart else "Polygon",
            promote_to_multi=is_multipart,
            crs=crs_definition,
            encoding="UTF-8",
            layer_options=layer_options,
        )
