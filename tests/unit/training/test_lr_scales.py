from network_helpers import build_head

from pick_net.training.lr_scales import compute_lr_scales


def test_lr_scales_cover_only_the_gates_and_the_dop_offset_weight():
    head = build_head(side=4)
    lr_scales = compute_lr_scales(head)
    parameter_names = {parameter: name for name, parameter in head.instance.extractor.named_parameters()}
    gate_names = [
        f"{mlp}.{i}.{name}" for mlp in ("dsp.route", "dcp.excite") for i in (0, 2) for name in ("weight", "bias")
    ]
    expected = dict.fromkeys(gate_names, 0.1) | {"dop.shift.weight": 40 / 256}
    assert {parameter_names[parameter]: scale for parameter, scale in lr_scales.items()} == expected
