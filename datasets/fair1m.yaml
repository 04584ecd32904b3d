# FAIR1M (Sun et al., ISPRS Journal 184, 2022): 37 fine-grained classes with oriented boxes.
# Terms: CC BY-NC-SA 3.0. Data: https://www.gaofen-challenge.com/benchmark
# Layout: train/part1 and train/part2, each with images and labelXml.
# Version 1.0 has no labelled split but train, so a fifth of it is held out. For 2.0, add `val: validation`.
path: fair1m
train: train
labels: fair1m
names: [Boeing737, Boeing747, Boeing777, Boeing787, C919, A220, A321, A330, A350, ARJ21, other-airplane,
  Passenger Ship, Motorboat, Fishing Boat, Tugboat, Engineering Ship, Liquid Cargo Ship, Dry Cargo Ship, Warship,
  other-ship, Small Car, Bus, Cargo Truck, Dump Truck, Van, Trailer, Tractor, Excavator, Truck Tractor, other-vehicle,
  Basketball Court, Tennis Court, Football Field, Baseball Field, Intersection, Roundabout, Bridge]
