import shapely
from hypothesis import given
from hypothesis import strategies as st

from pick_net.ops.tiling import compute_tile_grid

grid_arguments = given(st.integers(1, 5000), st.integers(1, 3000), st.integers(256, 1100), st.integers(0, 700))


@grid_arguments
def test_compute_tile_grid_valid_regions_partition_image(width, height, max_size, overlap):
    regions = [tile.valid_region for tile in compute_tile_grid(width, height, (max_size, max_size), overlap)]
    assert sum(region.width * region.height for region in regions) == width * height
    assert shapely.union_all([shapely.box(*region) for region in regions]).equals(shapely.box(0, 0, width, height))


@grid_arguments
def test_compute_tile_grid_windows_are_aligned_and_extend_valid_regions(width, height, max_size, overlap):
    margin = min(overlap, max_size // 64 * 32) // 2
    for window, valid_region in compute_tile_grid(width, height, (max_size, max_size), overlap):
        assert max(window.width, window.height) <= max_size
        assert window.left % 32 == window.top % 32 == 0
        assert 0 <= window.left <= max(valid_region.left - margin, 0)
        assert width >= window.right >= min(valid_region.right + margin, width)
        assert height >= window.bottom >= min(valid_region.bottom + margin, height)
