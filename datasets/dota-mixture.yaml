# The training data of picknet-n-dota.pt: DOTA-v1.0, with aircraft, ships and courts from other sensors.
# The layouts and terms are those of dota.yaml, fair1m.yaml and mar20.yaml. Validation needs only DOTA.
path: dota
train: train/images
val: val/images
labels: dota
names: [plane, ship, small-vehicle, large-vehicle, harbor, tennis-court, swimming-pool, storage-tank, baseball-diamond,
  basketball-court, ground-track-field, bridge, helicopter, roundabout, soccer-ball-field]
zoom: 1
gsd_range: [0.11, 1.0] # the 2nd and 95th percentiles of the gsd lines in DOTA's train labels
include:
  # FAIR1M's vehicles, fields and bridges are labeled by other rules than DOTA's.
  - data: fair1m.yaml
    fraction: 0.1
    classes:
      plane: [Boeing737, Boeing747, Boeing777, Boeing787, C919, A220, A321, A330, A350, ARJ21, other-airplane]
      ship: [Passenger Ship, Motorboat, Fishing Boat, Tugboat, Engineering Ship, Liquid Cargo Ship, Dry Cargo Ship,
        Warship, other-ship]
      tennis-court: [Tennis Court]
      basketball-court: [Basketball Court]
  - data: mar20.yaml
    fraction: 0.02
    classes:
      plane: [A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20]
