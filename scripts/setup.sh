# Sourced by the other scripts: creates and activates .venv, and installs the project when pyproject.toml has changed.
cd "$(dirname "${BASH_SOURCE[0]}")/.."
[ -d .venv ] || python3 -m venv .venv
source .venv/bin/activate
if ! cmp -s pyproject.toml .venv/installed.toml; then
    python -m pip install --editable ".[dev]"
    cp pyproject.toml .venv/installed.toml
fi
export YOLO_OFFLINE=1 YOLO_AUTOINSTALL=false
