"""`yolo train`: Ultralytics' training loop, with PICK-Net's data pipeline, schedule, validator and checkpoints."""

import os
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import torch
from torch import distributed, nn
from ultralytics.engine.trainer import BaseTrainer
from ultralytics.nn.tasks import torch_safe_load
from ultralytics.utils import DEFAULT_CFG, LOGGER, RANK, YAML
from ultralytics.utils.files import increment_path
from ultralytics.utils.torch_utils import unset_deterministic, unwrap_model

from pick_net.data.fingerprint import compute_fingerprint
from pick_net.data.image_decoding import verify_decodable
from pick_net.nn.cuda_graph import supports_cuda_graphs
from pick_net.training import calibration
from pick_net.training.batch_plot import draw_batch
from pick_net.training.class_weights import compute_class_weights
from pick_net.training.config import resolve_training_config
from pick_net.training.config_messages import format_oversized_warning, format_view_decision
from pick_net.training.crop_stream import CropStream
from pick_net.training.dataloader import CropDataset, CropLoader, EpochSampler
from pick_net.training.defaults import apply_default_args
from pick_net.training.lr_scales import compute_lr_scales
from pick_net.training.lr_schedule import MAX_WARMUP_FRACTION, CooldownScheduler
from pick_net.training.mining import MIN_MINING_PROGRESS, HardExampleMiner
from pick_net.training.muon import Muon
from pick_net.training.progress import SECONDS_PER_HOUR, RunLength, RunProgress
from pick_net.training.scene_cache import compute_cache_limit
from pick_net.training.scene_regions import build_region_detector, read_regions
from pick_net.utils.cpu import get_thread_count
from pick_net.utils.torch_cpu import disable_heap_trimming, has_bf16, override_torch_threads
from pick_net.visualization.drawing import save_image
from pick_net.yolo.backend import tensor_to_pixels, wrap_torch_model
from pick_net.yolo.checkpoint_manager import (
    STABLE_CHECKPOINT_NAME,
    Checkpoint,
    CheckpointManager,
    TrainerState,
    validate_resumable,
    validate_same_dataset,
)
from pick_net.yolo.datasets import SYNTHETIC_DATA_NAME, get_class_names, open_dataset, read_included_splits, read_splits
from pick_net.yolo.graphed_step import GraphedTrainingStep
from pick_net.yolo.inference_args import get_prediction_defaults
from pick_net.yolo.model import PickNetModel
from pick_net.yolo.upstream import override_attributes
from pick_net.yolo.validator import Validator

_IS_MAIN_PROCESS = RANK <= 0
_IS_DISTRIBUTED = RANK >= 0
_MAX_EMA_DECAY = 0.998  # Ultralytics' 0.9999 averages over more steps than weight decay lets a weight persist
_MAX_PLOTTED_CROP_COUNT = 16
_LOG_COLUMN_WIDTH = 11  # as in Ultralytics' progress bar


class Trainer(BaseTrainer):
    """Connects the components of `pick_net.training` to Ultralytics' training loop.

    To train another network with this data pipeline, optimizer and schedule, override `get_model`,
    `preprocess_batch`, `needs_paired_views` and `calibrate_model`.
    """

    model: Any  # a path until `setup_model`; then a module, possibly compiled or distributed
    world_size: int
    stop: bool
    best_fitness: float | None

    def __init__(self, cfg: Any = DEFAULT_CFG, overrides: dict[str, Any] | None = None, _callbacks: Any = None) -> None:
        overrides = {**(overrides or {}), "task": "obb"}
        self._explicit_names = set(overrides)
        super().__init__(cfg, overrides if overrides.get("resume") else apply_default_args(overrides), _callbacks)
        if _IS_DISTRIBUTED and self.device.type == "cpu":  # started by torchrun
            self.world_size = int(os.environ["WORLD_SIZE"])
        if self.args.amp is True and self.device.type == "cuda" and torch.cuda.is_bf16_supported(False):
            self.args.amp = "bf16"

        config = self.config
        max_cache_bytes = compute_cache_limit(use_available_memory=self.args.cache in (True, "ram"))
        # Half of the run. With a time limit, its length is not known yet.
        max_cycle_crop_count = config.crops_per_epoch * (1 if self.args.time else self.epochs) // 2
        self.crop_stream = CropStream(
            config.scenes,
            config.crop_config,
            config.augmentation,
            self.args.seed,
            max_cache_bytes,
            max_cycle_crop_count,
        )
        self.miner = HardExampleMiner(self.crop_stream)
        self.progress = RunProgress(config.crops_per_epoch)
        self.lr_scheduler = CooldownScheduler(config.cooldown_fraction)
        self.checkpoints = CheckpointManager(self.last, self.best, self.progress, self.lr_scheduler, self.miner)

    # Data

    def get_dataset(self) -> dict[str, Any]:
        """Read the dataset and resolve `config`. `BaseTrainer.__init__` calls this."""
        dataset = open_dataset(self.args.data or SYNTHETIC_DATA_NAME)
        self.train_samples, self.val_samples = read_splits(dataset, ["train", self.args.split], self.args)
        included_samples = read_included_splits(dataset.config, self.args)
        names = get_class_names(dataset.config, self.args)
        splits = {"training": [*self.train_samples, *included_samples], "validation": self.val_samples}
        self.fingerprint = compute_fingerprint(splits, dataset.config)
        checkpoint = self._load_resumed_checkpoint(names) if self.resume else None
        self.config = resolve_training_config(
            self.train_samples,
            dataset.config,
            vars(self.args),
            self._explicit_names,
            self.device.type,
            included_samples,
        )
        if checkpoint is not None:
            self._restore_stretch_range(checkpoint)
        for name, value in (self.config.resolved_args | self._resolve_validation_args(checkpoint)).items():
            setattr(self.args, name, value)
        self.set_epoch_count(self.args.epochs)
        if _IS_MAIN_PROCESS:
            # Validation images come first in the budget: otherwise they are first read after a whole epoch.
            verify_decodable([*self.val_samples, *splits["training"]], self.config.crop_config.input_config)
            self._log_config(names)
        return {
            "train": "train",
            self.args.split: self.args.split,
            "names": dict(enumerate(names)),
            "nc": len(names),
            "channels": self.config.crop_config.input_config.channels,
        }

    def _resolve_validation_args(self, checkpoint: Checkpoint | None) -> dict[str, Any]:
        """Return PICK-Net's `iou` and `max_det` where they are unset. A resumed run or a worker inherits the result."""
        if checkpoint is None:
            explicit_names = self._explicit_names
        else:  # a checkpoint without a fingerprint stores Ultralytics' default for an unset argument
            explicit_names = set(checkpoint["train_args"] if "fingerprint" in checkpoint else ())
        defaults = get_prediction_defaults(self.config.crop_config.input_config)
        return {
            name: defaults[name]
            for name in ("iou", "max_det")
            if name not in explicit_names and getattr(self.args, name) == getattr(DEFAULT_CFG, name)
        }

    def set_epoch_count(self, epoch_count: int) -> None:
        """Set the length of the run before it starts, and rewrite args.yaml with the current arguments."""
        self.epochs = self.args.epochs = epoch_count
        if _IS_MAIN_PROCESS:
            YAML.save(self.save_dir / "args.yaml", vars(self.args))

    def get_dataloader(
        self, dataset_path: str, batch_size: int = 16, rank: int = 0, mode: str = "train"
    ) -> CropLoader | SimpleNamespace:
        if mode != "train":
            return SimpleNamespace(dataset=self.val_samples)  # the validator reads the images itself
        world_size = distributed.get_world_size() if _IS_DISTRIBUTED else 1
        worker_count = min(self.args.workers, get_thread_count())
        self.crop_stream.cache.prepare_for_workers(worker_count)
        return CropLoader(
            CropDataset(self.crop_stream, self.config.crops_per_epoch, self.needs_paired_views()),
            EpochSampler(self.config.crops_per_epoch, max(RANK, 0), world_size),
            batch_size=max(self.batch_size // world_size, 1),
            class_count=self.data["nc"],
            worker_count=worker_count,
            pin_memory=self.device.type == "cuda",
        )

    def needs_paired_views(self) -> bool:
        """Return whether batches need a flipped view for the consistency loss."""
        head = unwrap_model(self.model).head
        return bool(head.instance and head.config.consistency)

    def preprocess_batch(self, batch: dict[str, Any]) -> dict[str, Any]:
        """Move the batch to the device, and convert `img` to floats (B, C, H, W) in [0, 1]."""
        tensors = {
            name: value.to(self.device, non_blocking=self.device.type == "cuda")
            for name, value in batch.items()
            if torch.is_tensor(value)
        }
        images = tensors["img"].permute(0, 3, 1, 2).float().div_(255)
        return {**batch, **tensors, "img": images.contiguous() if self.args.channels_last is False else images}

    # Model, optimizer and validator

    def get_model(self, cfg: Any = None, weights: Any = None, verbose: bool = True) -> nn.Module:
        model = PickNetModel(cfg, self.data["channels"], self.data["nc"], verbose and _IS_MAIN_PROCESS)
        model.names = self.data["names"]
        if weights is not None:
            model.load(weights)
            model.unfreeze_gate_statistics()  # training changes the inputs of the gates
        model.input_config = weights.input_config if self.resume else self.config.crop_config.input_config
        return model

    def set_model_attributes(self) -> None:
        self.model.nc = self.data["nc"]
        self.model.names = self.data["names"]
        self.model.args = self.args
        if self.device.type == "cpu":
            self.model.cpu_bf16 = self._uses_cpu_bf16
            if self.args.channels_last is not False:
                self.model.to(memory_format=torch.channels_last)

    def set_class_weights(self) -> None:
        if not self.args.cls_pw:
            return
        weights = compute_class_weights(self.train_samples, self.data["nc"], self.args.cls_pw)
        unwrap_model(self.model).class_weights = torch.from_numpy(weights).float().to(self.device)
        LOGGER.info(f"Class weights: {weights.round(2)}")

    def build_optimizer(
        self, model: nn.Module, name: str = "auto", lr: float = 0, momentum: float = 0, **options: Any
    ) -> torch.optim.Optimizer:
        if str(name).lower() != "auto":
            return super().build_optimizer(model, name, lr, momentum, **options)
        weight_decay = self.args.weight_decay
        LOGGER.info(f"optimizer: Muon with AdamW (lr0={lr}, momentum={momentum}, weight_decay={weight_decay})")
        use_bf16 = self._uses_cpu_bf16 if self.device.type == "cpu" else self.args.amp == "bf16"
        return Muon(
            model.parameters(), lr, momentum, weight_decay, lr_scales=compute_lr_scales(model), use_bf16=use_bf16
        )

    def get_validator(self) -> Validator:
        args = {**vars(self.args), "imgsz": None}  # the model's tile size, instead of the crop size
        validator = Validator(self.val_samples, self.save_dir, args, self.callbacks)
        validator.device = self.device
        return validator

    def calibrate_model(self, model: Any) -> None:
        """Calibrate the final fp32 weights in place, on full training scenes: crops have too little background."""
        model.to(self.device)
        trained_pixel_count = (self.epoch + 1) * self.config.pixels_per_epoch
        pixel_budget = calibration.CALIBRATION_PIXEL_FRACTION * trained_pixel_count
        stream = self.crop_stream
        result = calibration.calibrate_model(
            model,
            build_region_detector(wrap_torch_model(model), calibration.MIN_CALIBRATION_CONFIDENCE, self.device.type),
            lambda: calibration.limit_regions(read_regions(stream.cache, stream.seed), pixel_budget),
            freeze_gates=model.yaml.get("settle_gates", True),
        )
        if result.is_freezing_rejected:
            LOGGER.info(
                "The gates stay input-dependent: freezing their statistics lowers F1 "
                f"from {result.dynamic_f1:.2f} to {result.frozen_f1:.2f}"
            )

    # Setup

    def _do_train(self) -> None:
        with override_torch_threads(get_thread_count()):
            super()._do_train()

    def _setup_ddp(self) -> None:
        if self.device.type == "cpu":
            distributed.init_process_group("gloo")
        else:
            super()._setup_ddp()

    def _setup_train(self) -> None:
        if self.device.type == "cpu":
            self._setup_cpu_training()
        else:
            self._setup_accelerator_training()
        # Registered here, and not in __init__, because a launching process passes its callbacks to its workers.
        self._prepend_callback("on_train_start", Trainer._limit_ema_decay)
        self._prepend_callback("on_train_epoch_start", Trainer._start_epoch)
        self._prepend_callback("on_train_batch_start", Trainer._update_learning_rate)
        self._prepend_callback("on_train_batch_end", Trainer._save_step_checkpoints)
        self._prepend_callback("on_fit_epoch_end", Trainer._include_resumed_epochs)
        self._prepend_callback("teardown", Trainer._release_scenes)

    def _setup_cpu_training(self) -> None:
        """Set up bf16 and DistributedDataParallel here: Ultralytics supports them only on accelerators."""
        disable_heap_trimming()
        amp = self.args.amp
        self._uses_cpu_bf16 = amp == "bf16" or (amp is True and has_bf16())
        with override_attributes(self, world_size=0), override_attributes(self.args, amp=False):
            super()._setup_train()
        self.args.amp = self._uses_cpu_bf16 or amp is True
        if self.world_size > 1:
            self.model = nn.parallel.DistributedDataParallel(self.model, find_unused_parameters=True)

    def _setup_accelerator_training(self) -> None:
        if "deterministic" not in self._explicit_names:
            unset_deterministic()  # the backward pass of grid_sample has no deterministic kernel anyway
        super()._setup_train()
        is_unwrapped = isinstance(self.model, PickNetModel)  # neither compiled nor distributed
        if is_unwrapped and supports_cuda_graphs(self.device):
            self.model.training_step = GraphedTrainingStep(self.model, self.scaler)
            # Last in order, because a user's callback may freeze or replace parameters.
            self.add_callback("on_train_epoch_start", Trainer._refresh_graphed_step)
            self.add_callback("teardown", Trainer._release_graphed_step)

    def _get_warmup_iterations(self, num_batches: int) -> int:
        return 0  # the warmup is part of `lr_scheduler`

    def _prepend_callback(self, event: str, callback: Callable[["Trainer"], None]) -> None:
        """Run `callback` once per `event`, before the user's callbacks and the loggers, which read its results."""
        if callback not in self.callbacks[event]:
            self.callbacks[event].insert(0, callback)

    # Callbacks

    def _limit_ema_decay(self) -> None:
        compute_decay = self.ema.decay
        self.ema.decay = lambda update_count: min(compute_decay(update_count), _MAX_EMA_DECAY)

    def _start_epoch(self) -> None:
        self.progress.start_epoch(self.epoch)
        self.train_loader.sampler.set_epoch(self.epoch)
        self.train_loader.sampler.skipped_crop_count = self.progress.crop_count
        pixel_budget = self.config.mining_fraction * self.config.pixels_per_epoch
        if pixel_budget and not self.progress.crop_count and self.progress.fraction >= MIN_MINING_PROGRESS:
            self.miner.mine_examples(wrap_torch_model(self.ema.ema), pixel_budget, self.device.type)

    def _update_learning_rate(self) -> None:
        """Set the rate for each step; Ultralytics' own scheduler sets it once per epoch."""
        self.progress.start_batch(self.batch_size, self._get_run_length(), time.time() - self.train_time_start)
        if self.args.time and _IS_DISTRIBUTED:  # the clocks of the processes differ
            fractions = [self.progress.fraction]
            distributed.broadcast_object_list(fractions)
            self.progress.fraction = fractions[0]
        warmup_fraction = min(self.args.warmup_epochs / self.epochs, MAX_WARMUP_FRACTION)
        lr_factor = self.lr_scheduler.schedule.compute_lr_factor(
            self.progress.fraction, warmup_fraction, self.args.lrf, self.args.cos_lr
        )
        for group in self.optimizer.param_groups:
            group["lr"] = group["initial_lr"] * lr_factor

    def _save_step_checkpoints(self) -> None:
        is_cooldown_start = self.lr_scheduler.detect_cooldown_start(self.progress.fraction)
        if not (_IS_MAIN_PROCESS and self.args.save):
            return
        if is_cooldown_start:
            self.checkpoints.save_stable(self._get_state())
        if self.checkpoints.is_step_save_due and self.loss.isfinite():
            self.checkpoints.save_step(self._get_state())

    def _include_resumed_epochs(self) -> None:
        """Correct Ultralytics' estimate of `epochs` under a time limit, which counts only from the resumption."""
        if not (self.args.time and self.start_epoch):
            return
        if self.epoch >= self.epochs:  # the estimate has stopped the run
            is_out_of_time = time.time() - self.train_time_start > self.args.time * SECONDS_PER_HOUR
            self.stop = is_out_of_time or self.checkpoints.is_finalized
        self.epochs = self.args.epochs = self.epochs + self.start_epoch

    def _release_scenes(self) -> None:
        self.crop_stream.cache.evict_scenes()

    def _refresh_graphed_step(self) -> None:
        self.model.training_step.invalidate_stale_graphs()

    def _release_graphed_step(self) -> None:
        self.model.training_step = None  # frees the memory of the graphs

    # Checkpoints

    def check_resume(self, overrides: dict[str, Any]) -> None:
        """Also accept `epochs`. A run that resumes from stable.pt gets a new output directory."""
        super().check_resume({name: value for name, value in overrides.items() if name != "epochs"})
        if not self.resume:
            return
        if "epochs" in overrides:
            self.args.epochs = overrides["epochs"]
            self.args.time = overrides.get("time")
        checkpoint_path = Path(self.args.resume)
        if checkpoint_path.name == STABLE_CHECKPOINT_NAME and "save_dir" not in overrides:
            self.args.save_dir = str(increment_path(checkpoint_path.absolute().parent.parent))

    def _load_resumed_checkpoint(self, names: list[str]) -> Checkpoint:
        """Return the checkpoint to resume. Raise an `InputError` if its run is finished or used other data."""
        checkpoint, _ = torch_safe_load(self.args.resume)
        validate_resumable(checkpoint, self.args.resume)
        validate_same_dataset(checkpoint, self.args.resume, names, self.fingerprint)
        return checkpoint

    def _restore_stretch_range(self, checkpoint: Checkpoint) -> None:
        """Cut crops with the stretch that the model stores, which another release may have measured differently."""
        crop_config = self.config.crop_config
        input_config = replace(crop_config.input_config, stretch_range=checkpoint["ema"].input_config.stretch_range)
        self.config = replace(self.config, crop_config=replace(crop_config, input_config=input_config))

    def resume_training(self, ckpt: Checkpoint) -> None:
        if not self.resume:
            return
        self._load_checkpoint_state(ckpt)
        position = self.checkpoints.restore_run(ckpt, unwrap_model(self.model), self._get_run_length())
        self.start_epoch = position.epoch
        if not self.best.exists():
            self.best_fitness = None
        LOGGER.info(f"Resuming in epoch {position.epoch + 1} of {self.epochs}, after {position.crop_count} crops")

    def save_model(self) -> bool:
        """Write the checkpoints at the end of an epoch. After the last epoch, they are calibrated."""
        if not all(tensor.isfinite().all() for tensor in self.ema.ema.state_dict().values()):
            raise RuntimeError(f"training diverged, so {self.last} was not overwritten. Lower lr0, or set amp=False.")
        if self.stop:
            checkpoint = self.checkpoints.save_final(self._get_state(), self.calibrate_model)
        else:
            checkpoint = self.checkpoints.save_epoch(self._get_state())
        if self.save_period > 0 and self.epoch % self.save_period == 0:
            self.checkpoints.save_epoch_copy(checkpoint)
        return True

    def final_eval(self) -> None:
        if not _IS_MAIN_PROCESS:
            return
        if not self.checkpoints.is_finalized:
            self.checkpoints.save_final(self._get_state(), self.calibrate_model)
        checkpoint_path = self.best if self.best.exists() else self.last
        LOGGER.info(f"\nValidating {checkpoint_path}")
        self.metrics = self.validator(model=checkpoint_path)
        self.metrics.pop("fitness")

    def _get_run_length(self) -> RunLength:
        return RunLength(self.epochs, self.args.time)

    def _get_state(self) -> TrainerState:
        return TrainerState(
            model=unwrap_model(self.model),
            ema=self.ema,
            optimizer=self.optimizer,
            scaler=self.scaler,
            stopper=self.stopper,
            args=vars(self.args),
            metrics=self.metrics,
            fitness=self.fitness,
            best_fitness=self.best_fitness,
            results=self.read_results_csv(),
            elapsed_seconds=time.time() - self.train_time_start,
            fingerprint=self.fingerprint,
        )

    # Logs and plots

    def _log_config(self, names: list[str]) -> None:
        config = self.config
        input_config = config.crop_config.input_config
        empty_count = sum(not len(sample.ground_truth) for sample in self.train_samples)
        box_type = "axis-aligned" if input_config.axis_aligned else "oriented"
        LOGGER.info(
            f"{len(self.train_samples)} training images ({empty_count} without objects) with {box_type} boxes, at "
            f"zoom {input_config.zoom}. An epoch is {config.crops_per_epoch} crops of {self.args.imgsz} px."
        )
        if not self.resume and "degrees" not in self._explicit_names:
            LOGGER.info(format_view_decision(config, names))
        if warning := format_oversized_warning(config, names):
            LOGGER.warning(warning)

    def progress_string(self) -> str:
        columns = ("Epoch", "GPU_mem", *self.loss_names, "Instances", "Size")
        return "\n" + "".join(column.rjust(_LOG_COLUMN_WIDTH) for column in columns)

    def label_loss_items(self, loss_items: Any = None, prefix: str = "train") -> Any:
        """Report no validation loss: the validator runs tiled inference on full images."""
        return super().label_loss_items(loss_items, prefix) if prefix == "train" else []

    def plot_training_samples(self, batch: dict[str, Any], ni: int) -> None:
        path = self.save_dir / f"train_batch{ni}.jpg"
        crop_pixels = tensor_to_pixels(batch["img"][:_MAX_PLOTTED_CROP_COUNT])
        save_image(path, draw_batch(crop_pixels, batch, self.data["names"]))
        self.on_plot(path)
