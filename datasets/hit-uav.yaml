# HIT-UAV (Suo et al., Scientific Data 10, 227, 2023): thermal drone frames with oriented boxes.
# Terms: CC BY 4.0. Data: https://github.com/suojiashun/HIT-UAV-Infrared-Thermal-Dataset
# Layout: rotate_xml with JPEGImages, Annotations and ImageSets/Main.
path: hit-uav/rotate_xml
train: ImageSets/Main/train.txt
val: ImageSets/Main/val.txt
test: ImageSets/Main/test.txt
labels: rolabelimg
names: [Person, Car, Bicycle, OtherVehicle, DontCare]
