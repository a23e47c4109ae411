"""A view lists its fields, so that a new field of the state is secret until someone lists it."""

from importlib import import_module
from random import Random

import msgspec
import pytest
from msgspec import inspect

from engine.core.logbook import Logbook
from engine.core.shapes import ALL_SEEING, SPECTATOR
from engine.systems import SYSTEMS

every_game = pytest.mark.parametrize("system", SYSTEMS.values(), ids=lambda system: system.id)


def begun(system):
    book = Logbook(system)
    book.begin(system.random_request(Random(1)), b"secret")
    return book.state


def classes_in(value):
    """The class of every Struct in `value`."""
    if isinstance(value, msgspec.Struct):
        return {type(value)} | classes_in(msgspec.structs.astuple(value))
    if isinstance(value, dict):
        return classes_in(list(value.values()))
    return set().union(*map(classes_in, value)) if isinstance(value, list | tuple) else set()


def classes_declared_by(shape):
    """Every Struct class that the annotations of `shape` lead to."""
    waiting, found = [inspect.type_info(shape)], set()
    while waiting:
        info = waiting.pop()
        assert not isinstance(info, inspect.AnyType), "A field of type Any lets anything through."
        if isinstance(info, inspect.StructType):
            if info.cls not in found:
                found.add(info.cls)
                waiting += [field.type for field in info.fields]
        else:
            waiting += filter(None, (getattr(info, n, None) for n in ("item_type", "value_type")))
            waiting += [*getattr(info, "types", ()), *getattr(info, "item_types", ())]
    return found


@every_game
def test_a_class_of_the_state_reaches_a_view_only_with_the_fields_declared_public(system):
    """If this fails, give the class a view of its own, or add the field to `shown_whole`."""
    state = begun(system)
    public = import_module(f"tests.engine.{system.id}.secrets").SECRETS.shown_whole

    passed_on = {
        shape: set(shape.__struct_fields__)
        for shape in classes_declared_by(type(system.view(state, SPECTATOR)))
        if any(base.__module__ == type(state).__module__ for base in shape.__mro__)
    }

    assert passed_on == {shape: set(names.split()) for shape, names in public.items()}


@every_game
def test_a_view_holds_only_the_classes_that_it_declares(system):
    view = system.view(begun(system), ALL_SEEING)

    assert classes_in(view) <= classes_declared_by(type(view))


@every_game
def test_a_new_field_of_a_side_or_of_the_state_is_secret(system):
    def with_a_plan(old):
        shape = msgspec.defstruct("Grown", [("plan", str, "ambush at dawn")], bases=(type(old),))
        return shape(**msgspec.structs.asdict(old))

    state = begun(system)
    grown = with_a_plan(state)
    grown.sides = {seat: with_a_plan(side) for seat, side in state.sides.items()}

    assert b"ambush at dawn" in msgspec.json.encode(grown.sides)
    assert b"ambush at dawn" not in msgspec.json.encode(system.view(grown, ALL_SEEING))
