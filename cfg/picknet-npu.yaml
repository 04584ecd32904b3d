# PICK-Net for NCNN and NPU compilers: no GridSample, TopK or Gather.
# PIC's points stay in place, and DSP and DCP work on every cell of a dense head.
# The rows match picknet.yaml's, so it can start from that model: pretrained=best.pt
nc: 15
scale: n
scales: # depth, width, most channels
  n: [1.0, 1.0, 1024]
  s: [1.5, 1.667, 1024]
  m: [2.0, 2.667, 1024]
activation: nn.ReLU()

backbone: # from, repeats, module, arguments
  - [-1, 1, Conv, [32, 5, 4]] # 0: stride 4
  - [-1, 1, Conv, [48, 3, 2]] # 1: stride 8
  - [-1, 1, ResConv, []] # 2
  - [-1, 1, InvertedResidual, []] # 3
  - [-1, 1, Conv, [96, 3, 2]] # 4: stride 16
  - [-1, 3, InvertedResidual, []] # 5
  - [-1, 1, CIGAM, [{fixed: true, bottleneck: true}]] # 6
  - [-1, 1, Conv, [192, 3, 2]] # 7: stride 32
  - [-1, 3, InvertedResidual, []] # 8
  - [-1, 1, CIGAM, [{fixed: true, bottleneck: true}]] # 9

head:
  - [-1, 1, Conv, [64, 1]] # 10
  - [-1, 1, InvertedResidual, []] # 11: P5
  - [-1, 1, nn.Upsample, [None, 2, nearest]] # 12
  - [6, 1, Conv, [64, 1]] # 13
  - [[12, 13], 1, Sum, []] # 14
  - [-1, 1, InvertedResidual, []] # 15: P4
  - [-1, 1, nn.Upsample, [None, 2, nearest]] # 16
  - [3, 1, Conv, [64, 1]] # 17
  - [[16, 17], 1, Sum, []] # 18
  - [-1, 1, InvertedResidual, [3]] # 19: P3
  - [[19, 15, 11], 1, PickOBB, [nc, {instance: false, local: true}]]
