# NWPU VHR-10 (Cheng, Han, Zhou and Guo, ISPRS Journal 98, 2014): ten classes with upright boxes.
# Terms: research only. Data: https://gcheng-nwpu.github.io/
# Layout: "positive image set", "negative image set", "ground truth". There is no official split.
path: nwpu-vhr-10
train: [positive image set, negative image set]
# The PICK-Net paper also splits 7:3 by class, but does not list its images, so ours differ. It also corrected some labels.
val_fraction: 0.3
stratify: true
labels: nwpu
names: [airplane, ship, storage-tank, baseball-diamond, tennis-court, basketball-court, ground-track-field, harbor,
  bridge, vehicle]
