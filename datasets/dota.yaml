# DOTA-v1.0 (Xia et al., CVPR 2018): whole aerial scenes with oriented boxes.
# Terms: academic use only. Data: https://captain-whu.github.io/DOTA/dataset.html
# Layout: train/images, train/labelTxt, val/images, val/labelTxt. No splitting into tiles is needed.
# For v1.5 add container-crane to the names; for v2.0, airport and helipad as well.
path: dota
train: train/images
val: val/images
labels: dota
names: [plane, ship, storage-tank, baseball-diamond, tennis-court, basketball-court, ground-track-field, harbor, bridge,
  large-vehicle, small-vehicle, helicopter, roundabout, soccer-ball-field, swimming-pool]
