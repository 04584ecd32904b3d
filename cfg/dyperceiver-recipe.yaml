# The training recipe of the DyPerceiver-Det paper, section 4.1.4:
#   yolo train model=cfg/picknet.yaml cfg=cfg/dyperceiver-recipe.yaml data=fair1m.yaml
# For MAR20 the paper resizes whole images: add translate=0 and
#   augmentations="[{'zoom':'fit','contrast':0.2,'cooldown':0.3333,'mining':0}]"
#
# A recipe cannot set the head. The paper's options go in the PickOBB row of a copy of the model YAML:
#   {side: 9, reach: 0.5, sampling_ratio: 2, points: 9, gamma: 1.0, reduction: 8, sparsity: 0.1, consistency: 0.05,
#    glimpse: 0, dsp: true, dcp: true, dop: true, rotate: true, offsets: true}
# The paper pools with RRoIAlign and gives no sampling ratio; 2 is our choice. Its Table 9 varies points (4, 9, 12),
# side (7, 9, 11), gamma (0.5, 1.0, 1.5) and reduction (4, 8, 16), which here sets DSP's bottleneck as well as DCP's.
#
# Differences from the paper:
# - It lowers the learning rate in steps at epochs 24 and 33, and gives no factor. Here it decays linearly from epoch 24.
# - It mentions no warm-up, Nesterov momentum or moving average of the weights. All three apply here.
# - It trains on fixed tiles at a stride of 256 px. Here crops are random, and an epoch has 256 to 8192 of them.
# - It splits FAIR1M 70:10:20 and MAR20 60:20:20. Here the data YAML sets the splits.
# - It has a ResNet-50 with an FPN, an RPN and a softmax loss. Here the model YAML sets the network, with our losses.
imgsz: 1024
epochs: 36
batch: 8 # the paper scales lr0 linearly with this
optimizer: SGD
lr0: 0.005 # for two-stage detectors; the paper's single-stage baselines use 0.0025
lrf: 0.01 # assumes a factor of 0.1 at each of the two steps
cos_lr: false
momentum: 0.9
weight_decay: 0.0001
warmup_epochs: 0.5
fliplr: 0.5
flipud: 0.5
degrees: 30.0
scale: [0.5, 1.5]
mosaic: 0.0
hsv_h: 0.0
hsv_s: 0.2
hsv_v: 0.2
augmentations: [{zoom: 1}, {contrast: 0.2}, {cooldown: 0.3333}, {mining: 0}]
