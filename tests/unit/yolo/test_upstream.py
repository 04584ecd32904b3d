"""Contract tests for the Ultralytics names that PICK-Net depends on."""

import ast
import functools
import importlib
import inspect
import pkgutil
from types import SimpleNamespace

import pytest
from helpers import ROOT, STORED
from ultralytics import YOLO
from ultralytics.nn.tasks import _SafeLoad

import pick_net.yolo
from pick_net.yolo import upstream
from pick_net.yolo.upstream import PRIVATE_NAMES, WRAPPED_NAMES, override_attributes

LISTED_PRIVATE_NAMES = {component for name in PRIVATE_NAMES for component in name.path.split(".")}


def resolve_name(name):
    return functools.reduce(getattr, name.path.split("."), importlib.import_module(name.module))


def is_private(name):
    return name.startswith("_") and not name.startswith(("__", "_abc_"))


def list_inherited_private_names(cls):
    """Return the private names that `cls` inherits from Ultralytics classes, and defines or uses."""
    upstream_bases = [base for base in cls.__mro__ if base.__module__.startswith("ultralytics")]
    inherited_names = {name for base in upstream_bases for name in vars(base) if is_private(name)}
    if not inherited_names:
        return set()
    nodes = ast.walk(ast.parse(inspect.getsource(cls)))
    return inherited_names & {*vars(cls), *(node.attr for node in nodes if isinstance(node, ast.Attribute))}


@pytest.mark.parametrize("name", [*WRAPPED_NAMES, *PRIVATE_NAMES], ids=lambda name: f"{name.module}.{name.path}")
def test_upstream_name_exists_with_expected_parameters(name):
    value = resolve_name(name)
    if name.parameters is not None:
        parameters = tuple(parameter for parameter in inspect.signature(value).parameters if parameter != "self")
        assert parameters == name.parameters


def test_wrapped_names_are_all_patched():
    assert [name.path for name in WRAPPED_NAMES if not hasattr(resolve_name(name), "is_picknet_wrapper")] == []


def test_private_names_table_equals_names_in_use():
    used_names = set()
    for module_info in pkgutil.iter_modules(pick_net.yolo.__path__, "pick_net.yolo."):
        module = importlib.import_module(module_info.name)
        for _, cls in inspect.getmembers(module, inspect.isclass):
            if cls.__module__ == module.__name__:
                used_names |= list_inherited_private_names(cls)
        for node in ast.walk(ast.parse(inspect.getsource(module))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("ultralytics"):
                used_names |= {alias.name for alias in node.names if is_private(alias.name)}
    assert used_names | {"_local"} == set(filter(is_private, LISTED_PRIVATE_NAMES))


def test_restrict_config_parsing_enables_restricted_mode_only_within_context():
    with upstream.restrict_config_parsing():
        assert _SafeLoad.restricted()
    assert not _SafeLoad.restricted()


def test_version_range_equals_declared_dependency():
    assert f'"{upstream.format_version_range()}"' in (ROOT / "pyproject.toml").read_text()


@pytest.mark.parametrize("model", ["picknet-n.yaml", STORED / "format-5.pt"], ids=["yaml", "checkpoint"])
def test_picknet_model_with_unsupported_version_raises(monkeypatch, model):
    monkeypatch.setattr("ultralytics.__version__", "9.0.0")
    with pytest.raises(RuntimeError, match=r"cannot extend Ultralytics 9\.0\.0.*pip install"):
        YOLO(model)


def test_upstream_model_with_unsupported_version_loads(monkeypatch):
    monkeypatch.setattr("ultralytics.__version__", "9.0.0")
    assert YOLO("yolo26n-obb.yaml").task == "obb"


def test_validate_version_with_missing_function_names_it(monkeypatch):
    monkeypatch.setattr(upstream, "_missing_names", [])
    upstream.record_missing_name("parse_model")
    with pytest.raises(RuntimeError, match="which lacks parse_model"):
        upstream.validate_ultralytics_version()


def test_override_attributes_after_error_restores_and_deletes():
    target = SimpleNamespace(amp=True)
    with pytest.raises(KeyError), override_attributes(target, amp=False, world_size=0):
        assert vars(target) == {"amp": False, "world_size": 0}
        raise KeyError
    assert vars(target) == {"amp": True}
