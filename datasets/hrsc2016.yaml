# HRSC2016 (Liu et al., 2017): ships with oriented boxes, all types as one class, as in the benchmark.
# Terms: research only. Data: https://www.kaggle.com/datasets/guofeng/hrsc2016
# Layout: FullDataSet/AllImages, FullDataSet/Annotations, ImageSets.
path: hrsc2016
train: ImageSets/trainval.txt
val: ImageSets/test.txt
labels: hrsc2016
names: [ship]
