# A recipe of 300 gigapixels for DOTA, for one GPU with 16 CPU cores and 64 GB of memory.
# picknet-n-dota.pt has had a short CPU run of it: see docs/benchmarks.md.
#   yolo train model=cfg/picknet.yaml cfg=cfg/dota-recipe.yaml data=dota-mixture.yaml device=0
imgsz: 640
batch: 24
epochs: 30
warmup_epochs: 0.5
scale: 0.5
mosaic: 0.85
workers: 15
cache: ram
val: false
augmentations: [{crops: 24408, mining: 0.08, gamma: 0.3, contrast: 0.35, blur: 0.1}]
