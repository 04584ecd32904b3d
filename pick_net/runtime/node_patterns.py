"""Name patterns of the graph nodes that must stay in float32, because they compute coordinates, offsets or scores.

An exporter names each node after the attribute path of its module, so these are attribute names in `pick_net.nn`.
Exports on disk contain them too.
"""

from collections.abc import Iterable, Sequence

DENSE_OUTPUT_PATTERN = "predictors."
_OFFSETS_PATTERN = "/offsets/"
_ROI_OUTPUT_PATTERNS = ("/correct/", "/classify/")
_LOCAL_ROUTING_PATTERN = "/routes."
FLOAT_NODE_PATTERNS = (DENSE_OUTPUT_PATTERN, _OFFSETS_PATTERN, *_ROI_OUTPUT_PATTERNS, _LOCAL_ROUTING_PATTERN)


def list_required_patterns(*, has_offsets: bool, has_roi_head: bool, has_local_routing: bool) -> list[str]:
    """Return the patterns that the graph of a PICK-Net model with these modules must match."""
    patterns = [DENSE_OUTPUT_PATTERN]
    if has_offsets:
        patterns.append(_OFFSETS_PATTERN)
    if has_roi_head:
        patterns.extend(_ROI_OUTPUT_PATTERNS)
    if has_local_routing:
        patterns.append(_LOCAL_ROUTING_PATTERN)
    return patterns


def validate_node_patterns(node_names: Sequence[str], required_patterns: Iterable[str]) -> None:
    """Raise `RuntimeError` if one of `required_patterns` occurs in none of `node_names`."""
    unmatched_patterns = [pattern for pattern in required_patterns if not any(pattern in name for name in node_names)]
    if unmatched_patterns:
        raise RuntimeError(
            f"no node name contains {unmatched_patterns}, so the layers that must stay in float32 cannot be identified"
        )
