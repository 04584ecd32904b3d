import pytest
from helpers import run_program


@pytest.mark.slow
def test_yolo_command_with_missing_model_prints_no_traceback():
    output = run_program("yolo", "predict", "model=picknet-n-dotaa.pt", "source=a.jpg", check=False)
    assert "Traceback" not in output
    assert output.splitlines()[-1].startswith("yolo: picknet-n-dotaa.pt: no such model")
