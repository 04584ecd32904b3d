# The training recipe of the PICK-Net paper, section 4.3:
#   yolo train model=cfg/picknet.yaml cfg=cfg/paper.yaml data=nwpu.yaml
# The paper uses imgsz=512 for RSOD. It gives no momentum, weight decay or warm-up; these are Ultralytics' defaults.
# Blank areas are filled with mid grey, where the paper uses the mean.
imgsz: 640
epochs: 300
batch: 8
optimizer: SGD
lr0: 0.01
lrf: 0.1 # down to 0.001
cos_lr: true
momentum: 0.937
weight_decay: 0.0005
warmup_epochs: 3.0
cls_pw: 0.5 # the paper weights its classes, and does not say how strongly
fliplr: 0.5
flipud: 0.3
degrees: 15.0
scale: [1.0, 1.195] # a crop of 0.7 to 1.0 of the area
translate: 0.08
mosaic: 0.0
hsv_h: 0.0
hsv_s: 0.0
hsv_v: 0.15
augmentations: [{zoom: fit}, {contrast: 0.2}, {noise: 0.1}, {mining: 0}]
