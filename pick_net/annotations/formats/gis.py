"""GIS vector layers over georeferenced rasters: polygons with a class field, in any CRS.

GDAL and PROJ are imported on first use, since the other formats do not need them.
"""

from pathlib import Path

import numpy as np
import shapely

from pick_net.annotations.builder import AnnotationBuilder, is_outside_image
from pick_net.annotations.formats.base import LabelFormat, LabelSource, PerImageFormat
from pick_net.annotations.parsing import parse_flag, polygon_to_quad
from pick_net.errors import InputError
from pick_net.structures.class_map import ClassMap

_CLASS_FIELDS = ("class", "label", "category", "name", "type")


class VectorLayerSource(LabelSource):
    """A vector layer that labels the rasters under it.

    Args:
        path: A GeoPackage, GeoJSON file or Shapefile with one layer.
        is_shared: The layer covers several rasters, so features outside one are skipped without a warning.
    """

    def __init__(self, path: Path, is_shared: bool = True) -> None:
        from pick_net.io.vector import read_vector_layer

        self.path = path
        self._is_shared = is_shared
        self._layer = read_vector_layer(path)

    @property
    def format(self) -> LabelFormat:
        return GIS

    def find_label_file(self, image_path: Path) -> Path:
        return self.path

    def read_labels(self, builder: AnnotationBuilder) -> None:
        image = builder.get_image()
        geometries = self._project_to_pixels(image.path)
        fields = {name.lower(): values for name, values in self._layer.fields.items()}
        class_values = next((fields[name] for name in _CLASS_FIELDS if name in fields), None)
        if class_values is None and len(geometries) and len(builder.class_map.names) != 1:
            raise InputError(f"{self.path}: the layer has no class field. Name one of its fields {_CLASS_FIELDS[0]!r}.")
        difficult_values = fields.get("difficult", np.zeros(len(geometries)))

        indices = np.arange(len(geometries))
        if self._is_shared:
            indices = indices[~is_outside_image(shapely.bounds(geometries), image.size)]
        builder.validate_object_count(len(indices))
        for index in indices:
            location = f"feature {self._layer.feature_ids[index]}"
            try:
                quad = _geometry_to_quad(geometries[index])
                class_id = 0 if class_values is None else _parse_class_id(class_values[index], builder.class_map)
                builder.add_object(location, quad, class_id, parse_flag(difficult_values[index]))
            except InputError as error:
                builder.add_error(location, error)

    def _project_to_pixels(self, image_path: Path) -> np.ndarray:
        """Return the geometries (N,) in the pixel coordinates of the raster at `image_path`."""
        from pick_net.io.georeference import Georeference
        from pick_net.io.raster_source import open_raster

        with open_raster(image_path) as raster:
            georeference = Georeference.from_dataset(raster)
        layer_crs = self._layer.crs
        if georeference is None or layer_crs is None:
            path = image_path if georeference is None else self.path
            raise InputError(f"{path} has no CRS, so the labels cannot be converted to pixel coordinates")
        return shapely.transform(self._layer.geometries, lambda points: georeference.map_to_pixels(points, layer_crs))


def _geometry_to_quad(geometry: shapely.Geometry | None) -> list[float]:
    if geometry is None or geometry.is_empty or shapely.get_dimensions(geometry) != 2:
        raise InputError("expected a non-empty polygon")
    vertices = shapely.get_coordinates(geometry)
    if not np.isfinite(vertices).all():
        raise InputError("the polygon lies outside the valid area of its CRS or of the raster's CRS")
    return polygon_to_quad(vertices.ravel().tolist())


def _parse_class_id(value: object, class_map: ClassMap) -> int:
    """Look up text by name, and an integer first by name and then as an index."""
    if isinstance(value, str):
        return class_map.resolve_name(value.strip())
    if not isinstance(value, np.number) or not float(value).is_integer():
        raise InputError(f"the class must be a name or an integer, got {value}")
    class_id = class_map.find_index(str(int(value)))
    return class_map.resolve_number(int(value)) if class_id is None else class_id


def _read_layer(builder: AnnotationBuilder) -> None:
    VectorLayerSource(builder.label_path, is_shared=False).read_labels(builder)


GIS = PerImageFormat(name="gis", suffixes=(".gpkg", ".geojson", ".shp"), read=_read_layer)
