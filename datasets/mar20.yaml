# MAR20 (Yu et al.): 20 types of military aircraft.
# Terms: research only. Data: https://gcheng-nwpu.github.io/
# Layout: JPEGImages, "Annotations/Oriented Bounding Boxes", "Annotations/Horizontal Bounding Boxes", ImageSets/Main.
path: mar20
train: ImageSets/Main/train.txt
val: ImageSets/Main/test.txt
labels: mar20 # voc for the upright boxes
names: [A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20]
