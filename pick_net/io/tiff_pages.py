"""Multi-page grayscale TIFFs, in which Ultralytics stores one band of a multispectral image per page."""

from xml.etree.ElementTree import Element, SubElement, tostring

import rasterio
from rasterio.dtypes import dtype_rev, typename_fwd


def build_pages_vrt(dataset: rasterio.DatasetReader) -> str | None:
    """Return the XML of a VRT with one band per page of `dataset`, or None unless all are alike and have one band."""
    if dataset.driver != "GTiff" or dataset.count != 1:
        return None
    page_count = sum(key.endswith("_NAME") for key in dataset.tags(ns="SUBDATASETS"))
    if page_count < 2:
        return None
    page_names = [f"GTIFF_DIR:{number}:{dataset.name}" for number in range(1, page_count + 1)]
    for page_name in page_names[1:]:
        with rasterio.open(page_name) as page:
            if (page.shape, page.dtypes) != (dataset.shape, dataset.dtypes):
                return None

    root = Element("VRTDataset", rasterXSize=str(dataset.width), rasterYSize=str(dataset.height))
    if dataset.crs:
        SubElement(root, "SRS").text = dataset.crs.to_wkt()
    if not dataset.transform.is_identity:
        SubElement(root, "GeoTransform").text = ", ".join(map(repr, dataset.transform.to_gdal()))
    for page_name in page_names:
        band = SubElement(root, "VRTRasterBand", dataType=typename_fwd[dtype_rev[dataset.dtypes[0]]])
        if dataset.nodata is not None:
            SubElement(band, "NoDataValue").text = repr(dataset.nodata)
        source = SubElement(band, "SimpleSource")
        SubElement(source, "SourceFilename").text = page_name
        SubElement(source, "SourceBand").text = "1"
    return tostring(root, encoding="unicode")
