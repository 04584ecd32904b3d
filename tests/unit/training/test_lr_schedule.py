import pytest
from hypothesis import given
from hypothesis import strategies as st

from pick_net.training.lr_schedule import CooldownScheduler, WarmupStableDecay

fraction_strategy = st.floats(0.01, 0.99)


@pytest.mark.parametrize(("progress", "expected"), [(0.05, 0.5), (0.1, 1), (0.6, 1), (0.8, 0.55), (1, 0.1)])
def test_lr_factor_warms_up_stays_constant_and_decays(progress, expected):
    assert WarmupStableDecay(0.6).compute_lr_factor(progress, 0.1, 0.1, cosine=False) == pytest.approx(expected)


@given(fraction_strategy, fraction_strategy, st.floats(0.5, 0.99))
def test_resize_run_into_cooldown_continues_from_current_rate(cooldown_start, progress, new_progress):
    schedule = WarmupStableDecay(cooldown_start)
    resized = schedule.resize_run(progress, new_progress, cooldown_fraction=0.5)
    expected = schedule.compute_remaining_cooldown(progress)
    assert resized.compute_remaining_cooldown(new_progress) == pytest.approx(expected)
    assert resized.compute_remaining_cooldown(1) == 0


def test_scheduler_detects_cooldown_start_once():
    scheduler = CooldownScheduler(0.25)
    assert [scheduler.detect_cooldown_start(progress) for progress in (0.5, 0.75, 0.9)] == [False, True, False]


@pytest.mark.parametrize(
    ("stored_progress", "progress", "expected"),
    [
        pytest.param(0.6, 0.6, False, id="unchanged-in-cooldown"),
        pytest.param(0.6, 0.7, False, id="shortened-in-cooldown"),
        pytest.param(0.6, 0.3, True, id="extended"),
        pytest.param(0.1, 0.7, True, id="shortened-in-stable-phase"),
    ],
)
def test_restored_scheduler_detects_only_a_new_cooldown(stored_progress, progress, expected):
    scheduler = CooldownScheduler(0.5)
    scheduler.restore_schedule(WarmupStableDecay(0.5), stored_progress, progress)
    assert scheduler.detect_cooldown_start(0.8) == expected
