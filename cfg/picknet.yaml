# PICK-Net: a backbone shaped for latency, two CIGAM blocks, and the two-stage head.
# Ask for a scale by name (picknet-s.yaml), or set `scale` here.
nc: 15
scale: n
scales: # depth, width, most channels
  n: [1.0, 1.0, 1024]
  s: [1.5, 1.667, 1024]
  m: [2.0, 2.667, 1024]
activation: nn.ReLU()

backbone: # from, repeats, module, arguments
  - [-1, 1, nn.Identity, []] # 0: the pixels, for the head
  - [-1, 1, Conv, [32, 5, 4]] # 1: stride 4
  - [-1, 1, Conv, [48, 3, 2]] # 2: stride 8
  - [-1, 1, ResConv, []] # 3
  - [-1, 1, InvertedResidual, []] # 4
  - [-1, 1, Conv, [96, 3, 2]] # 5: stride 16
  - [-1, 3, InvertedResidual, []] # 6
  - [-1, 1, CIGAM, [{bottleneck: true}]] # 7
  - [-1, 1, Conv, [192, 3, 2]] # 8: stride 32
  - [-1, 3, InvertedResidual, []] # 9
  - [-1, 1, CIGAM, [{bottleneck: true}]] # 10

head:
  - [-1, 1, Conv, [64, 1]] # 11
  - [-1, 1, InvertedResidual, []] # 12: P5
  - [-1, 1, nn.Upsample, [None, 2, nearest]] # 13
  - [7, 1, Conv, [64, 1]] # 14
  - [[13, 14], 1, Sum, []] # 15
  - [-1, 1, InvertedResidual, []] # 16: P4
  - [-1, 1, nn.Upsample, [None, 2, nearest]] # 17
  - [4, 1, Conv, [64, 1]] # 18
  - [[17, 18], 1, Sum, []] # 19
  - [-1, 1, InvertedResidual, [3]] # 20: P3
  - - [20, 16, 12, 0]
    - 1
    - PickOBB
    - - nc
      - min_score: 0.25 # the first-stage probability above which a candidate is refined
        budget: 400 # the most candidates refined per 1024 × 1024 px; never a cap on detections
        runner_up: 0 # the factor on the score of a cell that duplicates its neighbor
        instance: true # the second stage as a whole
        hidden: 256 # its width
        side: 3 # of the grid on which it reads the features
        glimpse: 32 # and of that for the pixels
        glimpse_widths: [32, 48, 96, 128] # channels of the stride-2 convolutions on those pixels
        trust: 0.8 # the second stage's weight in the score
        dsp: true
        dcp: true
        dop: true
        rotate: true # DOP: turn the sampling grid with the candidate
        offsets: true # DOP: let the template's points move
        sparsity: 0 # gains of the regularisers. With the paper's, 0.1 and 0.05, DSP and DCP turn constant
        consistency: 0
