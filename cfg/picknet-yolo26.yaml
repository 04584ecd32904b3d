# The YOLO26-OBB trunk with three CIGAM blocks and the two-stage head, for fine-tuning from Ultralytics' weights:
#   yolo train model=picknet-yolo26s.yaml pretrained=yolo26s-obb.pt data=...
# The new blocks start as the identity, and every trunk weight carries over.
nc: 15
scale: n
scales: # depth, width, most channels
  n: [0.5, 0.25, 1024]
  s: [0.5, 0.5, 1024]
  m: [0.5, 1.0, 512]
  l: [1.0, 1.0, 512]
  x: [1.0, 1.5, 512]

backbone: # from, repeats, module, arguments
  - [-1, 1, Conv, [64, 3, 2]] # 0
  - [-1, 1, Conv, [128, 3, 2]] # 1
  - [-1, 2, C3k2, [256, false, 0.25]] # 2
  - [-1, 1, Conv, [256, 3, 2]] # 3: stride 8
  - [-1, 2, C3k2, [512, false, 0.25]] # 4
  - [-1, 1, Conv, [512, 3, 2]] # 5: stride 16
  - [-1, 2, C3k2, [512, true]] # 6
  - [-1, 1, CIGAM, [0.2]] # 7
  - [-1, 1, Conv, [1024, 3, 2]] # 8: stride 32
  - [-1, 2, C3k2, [1024, true]] # 9
  - [-1, 1, CIGAM, [0.2]] # 10
  - [-1, 1, CIGAM, [0.2]] # 11
  - [-1, 1, SPPF, [1024, 5, 3, true]] # 12
  - [-1, 2, C2PSA, [1024]] # 13

head:
  - [-1, 1, nn.Upsample, [None, 2, nearest]] # 14
  - [[-1, 7], 1, Concat, [1]] # 15
  - [-1, 2, C3k2, [512, true]] # 16
  - [-1, 1, nn.Upsample, [None, 2, nearest]] # 17
  - [[-1, 4], 1, Concat, [1]] # 18
  - [-1, 2, C3k2, [256, true]] # 19: P3
  - [-1, 1, Conv, [256, 3, 2]] # 20
  - [[-1, 16], 1, Concat, [1]] # 21
  - [-1, 2, C3k2, [512, true]] # 22: P4
  - [-1, 1, Conv, [512, 3, 2]] # 23
  - [[-1, 13], 1, Concat, [1]] # 24
  - [-1, 1, C3k2, [1024, true, 0.5, true]] # 25: P5
  - [[19, 22, 25], 1, PickOBB, [nc, {budget: 400, hidden: 128, side: 5, glimpse: 0, trust: 0.5}]]
