"""The Muon optimizer (Jordan et al., 2024) for weight matrices, with AdamW for all other parameters.

`torch.optim.Muon` rejects convolution kernels, and always iterates in bf16, which most CPUs only emulate.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

import torch
from torch import Tensor

from pick_net.nn.cuda_graph import CudaGraphRunner

_NEWTON_SCHULZ_COEFFICIENTS = (3.4445, -4.7750, 2.0315)
_NEWTON_SCHULZ_STEP_COUNT = 5
_NORM_EPSILON = 1e-12
_MIN_BF16_MATRIX_SIZE = 128  # a smaller matrix is faster in fp32
_MIN_MATRIX_SIZE = 32  # smaller layers are gates and output layers, whose rows differ in scale
_ADAMW_UPDATE_RMS = 0.2  # typical; Muon's updates are scaled to match it
_ADAMW_BETA2 = 0.99


class Muon(torch.optim.AdamW):
    """Muon with AdamW. Muon's updates are scaled to the size of AdamW's, so one learning rate serves both.

    The two parameter groups, their order and their `matrices` flag are stored in unfinished checkpoints.

    Args:
        parameters: The parameters to optimize.
        lr: The learning rate.
        momentum: Muon's Nesterov momentum, and AdamW's β1.
        weight_decay: Decoupled weight decay, for the matrices only.
        lr_scales: Factors on the learning rate of individual parameters. They apply to AdamW's updates only.
        use_bf16: Orthogonalize large matrices in bf16.
    """

    def __init__(
        self,
        parameters: Iterable[Tensor],
        lr: float,
        momentum: float,
        weight_decay: float,
        lr_scales: Mapping[Tensor, float] | None = None,
        use_bf16: bool = False,
    ) -> None:
        muon_parameters: list[Tensor] = []
        adamw_parameters: list[Tensor] = []
        for parameter in parameters:
            (muon_parameters if _is_weight_matrix(parameter) else adamw_parameters).append(parameter)
        groups = [
            {"params": adamw_parameters, "weight_decay": 0.0, "matrices": False},
            {"params": muon_parameters, "weight_decay": weight_decay, "matrices": True},
        ]
        super().__init__(groups, lr=lr, betas=(momentum, _ADAMW_BETA2), foreach=True)
        self._lr_scales = dict(lr_scales or {})
        self._use_bf16 = use_bf16
        self._compute_updates = CudaGraphRunner(_compute_updates)

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        """Update all parameters that have a gradient. This clears the gradients of the matrices."""
        for group in self.param_groups:
            if group["matrices"]:
                self._apply_muon_step(group)
        # AdamW has one rate per group, and the groups are fixed. So a scaled step is interpolated from a full one.
        previous_values = [parameter.clone() for parameter in self._lr_scales]
        super().step()
        for (parameter, lr_scale), previous_value in zip(self._lr_scales.items(), previous_values, strict=True):
            parameter.lerp_(previous_value, 1 - lr_scale)

    def _apply_muon_step(self, group: dict[str, Any]) -> None:
        parameters = [parameter for parameter in group["params"] if parameter.grad is not None]
        if not parameters:
            return
        for parameter in parameters:
            if not self.state[parameter]:
                self.state[parameter].update(step=torch.zeros(()), exp_avg=torch.zeros_like(parameter))
        momentum = group["betas"][0]
        gradients = [parameter.grad for parameter in parameters]
        momentum_buffers = [self.state[parameter]["exp_avg"] for parameter in parameters]
        torch._foreach_lerp_(momentum_buffers, gradients, 1 - momentum)
        nesterov_directions = torch._foreach_lerp(gradients, momentum_buffers, momentum)
        updates = self._compute_updates(*nesterov_directions, use_bf16=self._use_bf16)
        torch._foreach_mul_(parameters, 1 - group["lr"] * group["weight_decay"])
        torch._foreach_sub_(parameters, list(updates), alpha=group["lr"])
        for parameter in parameters:
            parameter.grad = None  # so that AdamW skips it


def orthogonalize_matrices(matrices: Tensor, use_bf16: bool = False) -> Tensor:
    """Bring all singular values of `matrices` (K, rows, columns) close to 1, by Newton-Schulz iteration.

    In fp32, all steps run on the small Gram matrix. In bf16 that diverges, so each step recomputes the Gram matrix.
    """
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalize_matrices(matrices.mT, use_bf16).mT
    result = matrices / (torch.linalg.matrix_norm(matrices, keepdim=True) + _NORM_EPSILON)
    result = result.to(torch.bfloat16 if use_bf16 else torch.float32)
    steps_per_gram_matrix = 1 if use_bf16 else _NEWTON_SCHULZ_STEP_COUNT
    for _ in range(_NEWTON_SCHULZ_STEP_COUNT // steps_per_gram_matrix):
        result = _compute_newton_schulz_factor(result @ result.mT, steps_per_gram_matrix) @ result
    return result.to(matrices.dtype)


def _compute_newton_schulz_factor(gram: Tensor, step_count: int) -> Tensor:
    """Return the matrix by which `step_count` steps left-multiply a matrix X, given `gram` = X·Xᵀ."""
    a, b, c = _NEWTON_SCHULZ_COEFFICIENTS
    factor = torch.baddbmm(gram, gram, gram, beta=b, alpha=c)
    factor.diagonal(dim1=1, dim2=2).add_(a)
    if step_count == 1:
        return factor
    return _compute_newton_schulz_factor(factor @ gram @ factor, step_count - 1) @ factor


def _compute_updates(*directions: Tensor, use_bf16: bool) -> list[Tensor]:
    """Orthogonalize each direction and scale it to AdamW's update size. Matrices of equal shape form one batch."""
    updates = [torch.empty_like(direction) for direction in directions]
    indices_by_shape = defaultdict(list)
    for index, direction in enumerate(directions):
        indices_by_shape[_get_matrix_shape(direction)].append(index)
    for shape, indices in indices_by_shape.items():
        matrices = torch.stack([directions[index].reshape(shape) for index in indices])
        matrices = orthogonalize_matrices(matrices, use_bf16 and min(shape) >= _MIN_BF16_MATRIX_SIZE)
        scale = _ADAMW_UPDATE_RMS * max(shape) ** 0.5
        for index, matrix in zip(indices, matrices, strict=True):
            torch.mul(matrix.reshape(updates[index].shape), scale, out=updates[index])
    return updates


def _get_matrix_shape(weight: Tensor) -> tuple[int, int]:
    """Return (fan-out, fan-in) of a linear or convolution weight."""
    return len(weight), weight.numel() // len(weight)


def _is_weight_matrix(parameter: Tensor) -> bool:
    return parameter.ndim in (2, 4) and min(_get_matrix_shape(parameter)) >= _MIN_MATRIX_SIZE
