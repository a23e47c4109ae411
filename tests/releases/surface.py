"""What programs can use of a release: its functions, classes, routes, commands and tasks.

`python tests/releases/surface.py FILE` writes the list for whichever Theseus is on the import path,
so it also works in a checkout of an older release.
"""

import inspect
import json
import lzma
import os
import pkgutil
import sys
from functools import cached_property
from importlib import import_module
from pathlib import Path

import django
from celery import current_app
from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver

PACKAGES = ("engine", "campaigns")
NOT_FOR_IMPORT = {"migrations", "__main__"}


def surface():
    return {
        "python": {name: _module(import_module(name)) for name in _module_names()},
        "routes": routes(),
        "schemas": schemas(),
        "commands": commands(),
        "tasks": tasks(),
    }


def _module_names():
    found = (
        module.name
        for package in PACKAGES
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    )
    return [name for name in found if NOT_FOR_IMPORT.isdisjoint(name.split("."))]


def _module(module):
    own = {
        name: value
        for name, value in vars(module).items()
        if name[0] != "_" and callable(value)
        if getattr(value, "__module__", None) == module.__name__
    }
    return {
        name: {"arguments": arguments(value)}
        | ({"members": _members(value)} if inspect.isclass(value) else {})
        for name, value in own.items()
    }


def _members(cls):
    """Each public method with its arguments, and each property or field with None."""
    ours = [base for base in cls.__mro__ if base.__module__.partition(".")[0] in PACKAGES]
    members = {}
    for base in reversed(ours):
        for name, value in vars(base).items():
            if inspect.isfunction(value) or isinstance(value, classmethod | staticmethod):
                members[name] = arguments(getattr(cls, name))
            elif isinstance(value, property | cached_property) or inspect.ismemberdescriptor(value):
                members[name] = None
    return {name: value for name, value in members.items() if name[0] != "_"}


def arguments(function):
    """The parameters as Python would write them, with `=` after each that has a default."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        # Exceptions and protocols take whatever their built-in base does.
        return None
    marks = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": "*, "}
    return [
        marks.get(each.kind.name, "") + each.name + "=" * (each.default is not each.empty)
        for each in parameters
    ]


def routes():
    """Each path, with its URL name and, for a class-based view, its methods."""
    return dict(_routes(get_resolver().url_patterns, "", ""))


def _routes(patterns, path, namespace):
    for each in patterns:
        whole = path + str(each.pattern)
        if isinstance(each, URLResolver):
            within = f"{namespace}{each.namespace}:" if each.namespace else namespace
            yield from _routes(each.url_patterns, whole, within)
            continue
        view = getattr(each.callback, "view_class", None)
        methods = [name for name in view.http_method_names if hasattr(view, name)] if view else []
        yield whole, {"name": namespace + each.name if each.name else None, "methods": methods}


def schemas():
    """The OpenAPI schema's component names with their fields, and its operations' ids."""
    from drf_spectacular.generators import SchemaGenerator

    schema = SchemaGenerator().get_schema(public=True)
    components = schema["components"]["schemas"]
    return {name: sorted(shape.get("properties", ())) for name, shape in components.items()} | {
        "operations": sorted(
            operation["operationId"]
            for path in schema["paths"].values()
            for operation in path.values()
        )
    }


def commands():
    """Each command's flags and positional arguments, with `=` after each that may be left out."""
    ours = {name: app for name, app in get_commands().items() if app.startswith("campaigns.")}
    return {
        name: [
            word + "=" * (not action.required)
            for action in load_command_class(app, name).create_parser("theseus", name)._actions
            for word in action.option_strings or [action.dest]
        ]
        for name, app in ours.items()
    }


def tasks():
    """Messages that name these tasks may be waiting in a broker during an upgrade."""
    return {
        name: arguments(task.run)
        for name, task in current_app.tasks.items()
        if name.startswith("campaigns.")
    }


def write_surface(path):
    path.write_bytes(lzma.compress(json.dumps(surface(), indent=1, sort_keys=True).encode()))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaigns.service.settings"
    django.setup()
    write_surface(Path(sys.argv[1]))
