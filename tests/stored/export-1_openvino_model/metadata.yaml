description: PICK-Net model small
author: Ultralytics
date: '2027-01-08T15:19:37.850642+00:00'
version: 8.4.190
license: AGPL-3.0 License (https://ultralytics.com/license)
docs: https://docs.ultralytics.com
stride: 32
task: obb
head: PickOBB
batch: 1
imgsz:
- 96
- 96
names:
  0: ship
  1: car
  2: court
args:
  data: null
  batch: 1
  fraction: 1.0
  quantize: 32
  nms: null
  dynamic: false
channels: 3
end2end: false
picknet: '{"format": 1, "imaging": {"zoom": 0.75, "tile": 1024, "overlap": 96, "gsd":
  null, "channels": 3, "bands": null, "levels": null, "upright": false}, "input":
  "batch \u00d7 channels \u00d7 height \u00d7 width; RGB; 8-bit values divided by
  255", "output": "batch \u00d7 (x, y, w, h, one score per class, angle) \u00d7 cells;
  before NMS", "units": "input pixels; in LiteRT, x and w are divided by the input''s
  width, y and h by its height", "angle": "radians, clockwise on screen, from the
  x axis to the side w; w need not be the longer side"}'
