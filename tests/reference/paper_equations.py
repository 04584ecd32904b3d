"""The equations of PICK-Net and DyPerceiver-Det as literal loops over one image (C, H, W)."""

import math
from itertools import product

import torch
from torch.nn import functional


def interpolate_bilinear(image, x, y):
    """Return the values (C,) of `image` at a point, with pixel centers at integer coordinates and zero padding."""
    values = torch.zeros(len(image))
    for row, column in product((math.floor(y), math.floor(y) + 1), (math.floor(x), math.floor(x) + 1)):
        if 0 <= row < image.shape[1] and 0 <= column < image.shape[2]:
            values += (1 - abs(y - row)) * (1 - abs(x - column)) * image[:, row, column]
    return values


def compute_reference_offsets(offset_predictor, features):
    """PICK-Net's eq. 1, for the `features` (C,) of one cell."""
    hidden_layer, _, output_layer = offset_predictor.layers
    hidden = (hidden_layer.weight[:, :, 0, 0] @ features + hidden_layer.bias).relu()
    return (output_layer.weight[:, :, 0, 0] @ hidden + output_layer.bias).reshape(-1, 2)


def compute_reference_pic(pic, image):
    """PICK-Net's eq. 1 to 3."""
    channel_count, height, width = image.shape
    gates = torch.sigmoid(pic.gate.weight @ (image.sum((1, 2)) / (height * width)) + pic.gate.bias)  # eq. 2
    group_size = channel_count // pic.groups
    output = torch.zeros_like(image)
    for row, column, group, point in product(range(height), range(width), range(pic.groups), range(pic.points)):
        if gates[group] < pic.threshold:
            continue
        tap = pic.taps[group, point]
        if pic.offsets is None:
            tap = tap.round()
        else:
            tap = tap + compute_reference_offsets(pic.offsets, image[:, row, column])[group * pic.points + point]
        x, y = (torch.tensor([column, row]) + tap).tolist()
        channels = slice(None) if pic.shared else slice(group * group_size, (group + 1) * group_size)
        samples = interpolate_bilinear(image[channels], x, y)
        output[channels, row, column] += gates[group] * pic.weight[group, :, point] * samples  # eq. 3
    return output


def compute_reference_gcam(gcam, image):
    """PICK-Net's eq. 4 to 7, for the default 4 groups of 4 points and γ = 0.6."""
    hidden_layer, _, output_layer = gcam.modulation.excite
    alpha = torch.sigmoid(output_layer.weight @ (hidden_layer.weight @ image.mean((1, 2))).relu())  # eq. 4
    variance = (1 + 4 + 9 + 16) / 4 / 2  # of a coordinate, over rings of radius 1 to 4
    spatial_features = torch.zeros_like(image)
    for row, column in product(range(image.shape[1]), range(image.shape[2])):
        for offset in compute_reference_offsets(gcam.offsets, image[:, row, column]):
            beta = torch.exp(-(offset.norm() ** 2) / (0.6 * variance))
            spatial_features[:, row, column] += beta * image[:, row, column] / 16
    features = torch.cat([alpha[:, None, None] * image, spatial_features])[None]
    merge = gcam.modulation.merge
    return merge.norm(functional.conv2d(features, merge.conv.weight, padding=1))[0]


def compute_reference_perception(extractor, levels, box):
    """DyPerceiver-Det's eq. 2 to 15 for one `box`. Return the fields of `PerceptionOutput`."""
    size = extractor.grid_size
    level_features = [
        _sample_roi(level, stride, box, size) for level, stride in zip(levels, extractor.strides, strict=True)
    ]
    pooled = sum(features.mean((1, 2)) for features in level_features) / len(levels)  # eq. 4 and 5
    alpha = extractor.dsp.route(pooled).softmax(0)  # eq. 6
    fused = sum(weight * features for weight, features in zip(alpha, level_features, strict=True))  # eq. 7
    gates = extractor.dcp.excite(fused.mean((1, 2))).sigmoid()  # eq. 8 and 9
    gated = gates[:, None, None] * fused  # eq. 10
    template = torch.tensor([(u, v) for v in (-0.5, 0, 0.5) for u in (-0.5, 0, 0.5)])  # eq. 11
    points = template + extractor.dop.shift(gated.permute(1, 2, 0).flatten()).tanh().reshape(9, 2)  # eq. 13 and 14
    sampled = sum(interpolate_bilinear(gated, *((point + 1) / 2 * (size - 1)).tolist()) for point in points) / 9
    return (extractor.dop.fuse(sampled)[:, None, None] + gated).flatten(1).T, alpha, gates, points  # eq. 15


def _sample_roi(level, stride, box, size):
    """DyPerceiver-Det's eq. 2, with the rotation of eq. 12 applied once."""
    x, y, width, height, angle = box.tolist()
    features = torch.zeros(len(level), size, size)
    for row, column in product(range(size), repeat=2):
        u = (column / (size - 1) - 0.5) * width
        v = (row / (size - 1) - 0.5) * height
        image_x = x + u * math.cos(angle) - v * math.sin(angle)
        image_y = y + u * math.sin(angle) + v * math.cos(angle)
        features[:, row, column] = interpolate_bilinear(level, image_x / stride - 0.5, image_y / stride - 0.5)
    return features
