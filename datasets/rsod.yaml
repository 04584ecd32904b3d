# RSOD (Long, Gong, Xiao and Liu, IEEE TGRS 55(5), 2017): four classes with upright boxes.
# Terms: research only. Data: https://github.com/RSIA-LIESMARS-WHU/RSOD-Dataset-
# Layout: one folder per class, each with JPEGImages and Annotation/xml. There is no official split.
path: rsod
train: [aircraft/JPEGImages, oiltank/JPEGImages, overpass/JPEGImages, playground/JPEGImages]
# The PICK-Net paper also splits 8:2 by class, but does not list its images, so ours differ.
val_fraction: 0.2
stratify: true
labels: voc
names: [aircraft, oiltank, overpass, playground]
