"""Nonlinear mappings between pixels and map coordinates: ground control points (GCPs) and RPCs.

A GDAL transformer is neither thread-safe nor picklable, so each call creates its own.
"""

import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import rasterio
from rasterio.control import GroundControlPoint
from rasterio.errors import TransformWarning
from rasterio.transform import GCPTransformer, RPCTransformer, TransformerBase

_NEWTON_ITERATION_COUNT = 8
_NEWTON_PIXEL_TOLERANCE = 0.01
_RPC_PIXEL_TOLERANCE = 1e-5  # GDAL's default of 0.1 is too coarse to measure one pixel
_RPC_MAX_ITERATION_COUNT = 50
_MIN_QUADRATIC_GCP_COUNT = 6  # from which GDAL fits a polynomial of order 2
_RANK_TOLERANCE = 1e-6

# A point outside the domain of a transformer is returned as infinity, which callers test for.
warnings.filterwarnings("ignore", category=TransformWarning, module=r"rasterio\.transform")


class SensorModel(ABC):
    """Converts between pixel corners and map coordinates with a GDAL transformer."""

    def pixels_to_map(self, pixels: np.ndarray) -> np.ndarray:
        """Convert pixel coordinates (..., 2) to map coordinates."""
        return self._transform_points(pixels, _transform_forward)

    def map_to_pixels(self, points: np.ndarray) -> np.ndarray:
        """Convert map coordinates (..., 2) to pixel coordinates."""
        return self._transform_points(points, _transform_inverse)

    @abstractmethod
    def _create_transformer(self) -> TransformerBase: ...

    def _transform_points(
        self, points: np.ndarray, transform: Callable[[TransformerBase, np.ndarray], np.ndarray]
    ) -> np.ndarray:
        transformed = np.full(points.shape, np.inf)
        finite_mask = np.isfinite(points).all(axis=-1)
        if finite_mask.any():
            with rasterio.Env(), self._create_transformer() as transformer:
                transformed[finite_mask] = transform(transformer, points[finite_mask].astype(float))
        return transformed


@dataclass(frozen=True)
class GcpModel(SensorModel):
    """GDAL's default polynomial through `control_points`, each (column, row, x, y)."""

    control_points: tuple[tuple[float, ...], ...]

    @property
    def is_degenerate(self) -> bool:
        """Whether there are fewer than three points, or all are collinear in the image or on the map."""
        points = np.array(self.control_points)
        if len(points) < 3 or not np.isfinite(points).all():
            return True
        return any(_compute_rank(plane - plane.mean(axis=0)) < 2 for plane in (points[:, :2], points[:, 2:]))

    def map_to_pixels(self, points: np.ndarray) -> np.ndarray:
        """Invert `pixels_to_map` by Newton's method. A point for which it does not converge is infinite."""
        pixels = super().map_to_pixels(points)  # approximate, since GDAL fits the inverse polynomial separately
        with np.errstate(all="ignore"):
            for _ in range(_NEWTON_ITERATION_COUNT):
                step = self._compute_newton_step(pixels, points)
                pixels = pixels + step
                if not (np.abs(step) > _NEWTON_PIXEL_TOLERANCE).any():
                    break
        return np.where((np.abs(step) < 1).all(axis=-1, keepdims=True), pixels, np.inf)

    def _compute_newton_step(self, pixels: np.ndarray, points: np.ndarray) -> np.ndarray:
        origin, right, below = self.pixels_to_map(np.stack([pixels + offset for offset in ((0, 0), (1, 0), (0, 1))]))
        x_edge, y_edge, residual = right - origin, below - origin, points - origin
        # Cramer's rule, because `np.linalg.solve` raises if any one Jacobian is singular.
        numerators = np.stack([_compute_determinant(residual, y_edge), _compute_determinant(x_edge, residual)], axis=-1)
        return numerators / _compute_determinant(x_edge, y_edge)[..., None]

    def _create_transformer(self) -> TransformerBase:
        gcps = [GroundControlPoint(row, column, x, y, id="0") for column, row, x, y in self.control_points]
        return GCPTransformer(gcps, tps=self._needs_spline())

    def _needs_spline(self) -> bool:
        """Return whether GDAL's quadratic fit is underdetermined, as it is for points in only two rows."""
        pixels = np.array(self.control_points)[:, :2]
        x, y = ((pixels - pixels.mean(axis=0)) / pixels.std(axis=0)).T
        terms = np.column_stack([np.ones_like(x), x, y, x * x, x * y, y * y])
        return len(pixels) >= _MIN_QUADRATIC_GCP_COUNT > _compute_rank(terms)


@dataclass(frozen=True)
class RpcModel(SensorModel):
    """Rational polynomial coefficients, as the (key, value) pairs of GDAL's RPC `metadata`, at their mean height."""

    metadata: tuple[tuple[str, str], ...]

    def _create_transformer(self) -> TransformerBase:
        metadata = dict(self.metadata)
        return RPCTransformer(
            metadata,
            RPC_HEIGHT=metadata["HEIGHT_OFF"],
            RPC_PIXEL_ERROR_THRESHOLD=_RPC_PIXEL_TOLERANCE,
            RPC_MAX_ITERATIONS=_RPC_MAX_ITERATION_COUNT,
        )


def _transform_forward(transformer: TransformerBase, pixels: np.ndarray) -> np.ndarray:
    return np.column_stack(transformer.xy(pixels[:, 1], pixels[:, 0], offset="ul"))


def _transform_inverse(transformer: TransformerBase, points: np.ndarray) -> np.ndarray:
    rows, columns = transformer.rowcol(points[:, 0], points[:, 1], op=np.positive)  # the default rounds down
    return np.column_stack([columns, rows])


def _compute_determinant(first_columns: np.ndarray, second_columns: np.ndarray) -> np.ndarray:
    return first_columns[..., 0] * second_columns[..., 1] - first_columns[..., 1] * second_columns[..., 0]


def _compute_rank(matrix: np.ndarray) -> int:
    singular_values = np.linalg.svd(matrix, compute_uv=False)
    return int((singular_values > _RANK_TOLERANCE * singular_values[0]).sum())
