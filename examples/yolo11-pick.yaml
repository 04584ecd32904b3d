# The two-stage head on YOLO11's backbone and top-down neck, with no Python code:
#   yolo train model=examples/yolo11n-pick.yaml data=...
nc: 15
scales:
  n: [0.5, 0.25, 1024]
  s: [0.5, 0.5, 1024]

backbone:
  - [-1, 1, Conv, [64, 3, 2]]
  - [-1, 1, Conv, [128, 3, 2]]
  - [-1, 2, C3k2, [256, false, 0.25]]
  - [-1, 1, Conv, [256, 3, 2]]
  - [-1, 2, C3k2, [512, false, 0.25]] # 4
  - [-1, 1, Conv, [512, 3, 2]]
  - [-1, 2, C3k2, [512, true]] # 6
  - [-1, 1, Conv, [1024, 3, 2]]
  - [-1, 2, C3k2, [1024, true]]
  - [-1, 1, SPPF, [1024, 5]]
  - [-1, 2, C2PSA, [1024]] # 10

head:
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 6], 1, Concat, [1]]
  - [-1, 2, C3k2, [512, false]] # 13
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 4], 1, Concat, [1]]
  - [-1, 2, C3k2, [256, false]] # 16
  - - [16, 13, 10]
    - 1
    - PickOBB
    - - nc
      # These are the head's defaults. cfg/picknet.yaml has the values that are tuned for PICK-Net's own backbone.
      - min_score: 0 # the dense probability above which a proposal is refined; 0 always uses the full budget
        budget: 400 # proposals per 1024 × 1024 px; not a limit on detections
        runner_up: 0.25 # the factor on the proposal priority of an anchor point that is not a local maximum
        instance: true # enables the RoI head
        hidden: 128 # the width of the RoI head
        side: 5 # the size of the RoI feature grid
        reach: 0.6 # the half extent of that grid, as a fraction of the box size
        glimpse: 0 # the size of the RoI image patch; above 0, the image must be the head's last input
        trust: 0.5 # the weight of the RoI head in the score
        dsp: true
        dcp: true
        dop: true
        rotate: true # DOP: rotate the RoI grid with the box
        offsets: true # DOP: learn offsets for the template points
        sparsity: 0 # the weights of the regularizers
        consistency: 0
