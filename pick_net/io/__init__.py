"""Reading images, rasters and vector layers."""
