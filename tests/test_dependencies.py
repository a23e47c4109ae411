"""The dev tools bring in libraries that a normal install lacks, and so hide a missing one."""

import sys
import tomllib
from importlib.metadata import packages_distributions

import grimp
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.fixtures.server import ROOT

PACKAGES = {"campaigns", "engine", "frontend"}
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def by_name(lines):
    requirements = (Requirement(line) for line in lines if not line.startswith("#"))
    return {canonicalize_name(each.name): each for each in requirements}


def test_every_library_that_the_product_imports_is_declared():
    declared = by_name([*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["postgres"]])
    graph = grimp.build_graph(*PACKAGES, include_external_packages=True, cache_dir=None)
    imported = {module.partition(".")[0] for module in graph.modules}
    providers = packages_distributions()

    undeclared = {
        library
        for library in imported - PACKAGES - sys.stdlib_module_names
        if declared.keys().isdisjoint(map(canonicalize_name, providers[library]))
    }

    assert "django" in imported
    assert not undeclared


def test_requirements_txt_holds_every_declared_library_within_its_bounds():
    tested = by_name((ROOT / "requirements.txt").read_text().splitlines())

    for name, declared in by_name(PROJECT["dependencies"]).items():
        (pin,) = tested[name].specifier
        assert pin.version in declared.specifier, name
        assert declared.specifier, f"{name} has no lower bound"
