"""The import paths of earlier releases, which still work and warn that they are deprecated.

`names.MOVED` is the one table of them, for `engine` and `campaigns` alike. Importing this package
adds a finder that gives each old module a `__getattr__`, which looks a name up in that table.
"""

import inspect
import sys
import warnings
from collections.abc import Callable, Sequence
from functools import partial, wraps
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from engine.moved.names import MOVED

_MODULES = {old.partition(":")[0] for old in MOVED}
_PACKAGES = {name.rsplit(".", up)[0] for name in _MODULES for up in range(1, name.count("."))}


def _look_up(module: str, name: str) -> Any:
    row = MOVED.get(f"{module}:{name}") or MOVED.get(module)
    if row is not None and name == "__all__":
        own = (old.partition(":")[2] for old in MOVED if old.startswith(f"{module}:"))
        return [*own, *(each for each in vars(import_module(row)) if each[0] != "_")]
    # `from package import module` asks for an attribute first, and imports the module if none.
    if row is None or name.startswith("__") or _is_submodule(module, name):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    target, *renamed = row.split()
    home, _, new_name = target.partition(":")
    value = getattr(import_module(home), new_name or name)
    message = f"{module}.{name} has moved to {home}.{new_name or name}."
    warnings.warn(message, DeprecationWarning, stacklevel=2)
    return (
        _with_old_arguments(value, dict(pair.split("=") for pair in renamed)) if renamed else value
    )


def _is_submodule(module: str, name: str) -> bool:
    return PathFinder.find_spec(name, vars(sys.modules[module]).get("__path__", [])) is not None


def _with_old_arguments(function: Callable[..., Any], renamed: dict[str, str]) -> Any:
    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        return function(*args, **{renamed.get(name, name): value for name, value in kwargs.items()})

    old_names, signature = {new: old for old, new in renamed.items()}, inspect.signature(function)
    parameters = [
        p.replace(name=old_names.get(p.name, p.name)) for p in signature.parameters.values()
    ]
    vars(call)["__signature__"] = signature.replace(parameters=parameters)
    return call


class _Loader(SourceFileLoader):
    """Runs the module's own file, if it still has one, and then adds its moved names."""

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        vars(module)["__getattr__"] = partial(_look_up, module.__name__)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _MODULES and name not in _PACKAGES:
            return None
        spec = PathFinder.find_spec(name, path)
        # An upgraded checkout may keep an old folder for its __pycache__, which has no origin.
        if spec is None or spec.origin is None:
            return ModuleSpec(name, _Loader(name, ""), is_package=name in _PACKAGES)
        if name in _MODULES:
            spec.loader = _Loader(name, spec.origin)
        return spec


sys.meta_path.insert(0, _Finder())
