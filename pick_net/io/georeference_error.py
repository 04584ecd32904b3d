"""The exception for an invalid georeference. Importing it does not load GDAL or PROJ."""

from pick_net.errors import InputError


class GeoreferenceError(InputError):
    """A raster's georeference does not describe a location on Earth. Its pixels may still be readable."""
