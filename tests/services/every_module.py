"""A script for an installed Theseus: import every module, and evaluate every annotation.

From Python 3.14, an annotation is evaluated late, when a field or a method of its class may have
taken the name of the type that it means.
"""

import importlib
import inspect
import os
import pkgutil
from types import FunctionType

import django


def modules():
    for name in ("engine", "campaigns", "frontend"):
        package = importlib.import_module(name)
        for found in pkgutil.walk_packages(package.__path__, f"{name}."):
            if not found.name.endswith("__main__"):
                yield importlib.import_module(found.name)


def definitions(owner, module):
    """The classes and functions that `module` defines in `owner`, however deep."""
    for name, value in vars(owner).items():
        if type(value) in (classmethod, staticmethod):
            value = value.__func__
        # `isinstance` would set up Django's lazy objects.
        if not issubclass(type(value), type | FunctionType):
            continue
        if value.__module__ == module.__name__ and value.__name__ == name:
            yield value
            if inspect.isclass(value):
                yield from definitions(value, module)


def faults():
    for module in modules():
        for each in definitions(module, module):
            where = f"{module.__name__}.{each.__qualname__}"
            try:
                annotations = inspect.get_annotations(each)
            except Exception as fault:
                yield f"{where}: {fault!r}"
                continue
            for name, value in annotations.items():
                if inspect.isdatadescriptor(value) or inspect.isfunction(value):
                    yield f"{where}: the type of {name} is hidden by {value!r}"


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaigns.service.settings"
    django.setup()
    raise SystemExit("\n".join(faults()) or 0)
