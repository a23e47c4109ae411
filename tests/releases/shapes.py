"""Every class that a game stores, with its fields."""

from msgspec import inspect

from engine.core.logbook import Logbook
from engine.core.setup import GameRequest, SeatRequest


def stored_shapes(system):
    """By class name: each field's name, and whether stored data must have it."""
    scenario = next(iter(system.scenarios.values()))
    book = Logbook(system)
    book.begin(GameRequest(scenario.id, tuple(map(SeatRequest, scenario.default_seats))), b"")
    codec = system.codec
    roots = (type(book.state), *codec.event_types, *codec.action_types, *codec.step_types)
    waiting, seen, shapes = list(inspect.multi_type_info(roots)), set(), {}
    while waiting:
        info = waiting.pop()
        fields = getattr(info, "fields", None)
        if fields is None:
            waiting += _parts(info)
        elif info.cls not in seen:
            seen.add(info.cls)
            name = getattr(info, "tag", None) or info.cls.__name__
            # An action, an event and a step may share a tag.
            role = next((base.__name__ for base in info.cls.__mro__ if _is_role(base)), "Part")
            shapes[f"{role} {name}"] = {field.encode_name: field.required for field in fields}
            waiting += [field.type for field in fields]
    return dict(sorted(shapes.items()))


def _is_role(base):
    return base.__module__.startswith("engine.core") and base.__name__ in {
        "Action",
        "Event",
        "Step",
    }


def _parts(info):
    single = (getattr(info, name, None) for name in ("type", "item_type", "value_type"))
    return [*filter(None, single), *getattr(info, "types", ()), *getattr(info, "item_types", ())]
