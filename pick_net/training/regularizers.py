"""The sparsity and consistency regularizers of DSP and DCP (DyPerceiver-Det, eq. 18 and 19).

Both are minimized by routing all RoIs to one level and a few channels, so training collapses to that. Their weights
are therefore 0 by default. At weight 0 they are not computed, and the logged value is 0.
"""

from torch import Tensor

from pick_net.nn.perception import PerceptionOutput, sparsity
from pick_net.training.roi_sampler import RoISample


def compute_sparsity_loss(perception: PerceptionOutput, roi_sample: RoISample, weight: float) -> Tensor:
    """Return `weight` times the mean of eq. 18 over the valid RoIs."""
    if not weight:
        return roi_sample.rois.new_zeros(())
    return weight * (sparsity(perception) * roi_sample.valid_mask).sum() / roi_sample.valid_mask.sum()


def compute_consistency_loss(
    perception: PerceptionOutput, roi_sample: RoISample, has_paired_view: bool, weight: float
) -> Tensor:
    """Return `weight` times the mean of eq. 19 over the jittered ground truth RoIs of the two views."""
    if not weight:
        return roi_sample.rois.new_zeros(())
    count = roi_sample.jittered_count
    is_paired = roi_sample.valid_mask[0, :count] & roi_sample.valid_mask[-1, :count] & has_paired_view
    channel_count = perception.features.shape[-1]
    distances = compute_view_distances(perception, gamma=1 / channel_count)[:count]
    return weight * (distances * is_paired).sum() / is_paired.sum().clamp(min=1)


def compute_view_distances(perception: PerceptionOutput, gamma: float) -> Tensor:
    """Return eq. 19 for each RoI, as (R,), between the first and the last image of the batch.

    It is the L1 distance of the level weights plus `gamma` times that of the channel gates.
    """
    distances = (perception.level_weights[0] - perception.level_weights[-1]).float().abs().sum(-1)
    if perception.gates is None:
        return distances
    return distances + gamma * (perception.gates[0] - perception.gates[-1]).float().abs().sum(-1)
