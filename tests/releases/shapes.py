"""Every class that is stored, with its fields."""

from django.utils.module_loading import import_string
from msgspec import inspect

from engine.core.logbook import Logbook
from engine.core.setup import GameRequest, SeatRequest

STORED_BY_THE_SITE = (
    "campaigns.games.clocks.Bank",
    "campaigns.games.clocks.Clock",
    "campaigns.rosters.models.Contents",
    "campaigns.seasons.facts.Fact",
    "campaigns.seasons.facts.Lineup",
    "campaigns.seasons.facts.Mission",
    "campaigns.seasons.queries.refits.StoredEdits",
    "campaigns.trackers.models.Player",
    "campaigns.trials.plan.Plan",
    "engine.core.score_sheet.ScoreSheet",
    "engine.core.standing.StandingOrders",
    "engine.review.study.Study",
    "engine.tracking.marks.Mark",
    "engine.war.maps.WarMap",
)


def stored_shapes(system):
    scenario = next(iter(system.scenarios.values()))
    book = Logbook(system)
    book.begin(GameRequest(scenario.id, tuple(map(SeatRequest, scenario.default_seats))), b"")
    codec = system.codec
    return shapes_in(type(book.state), *codec.event_types, *codec.action_types, *codec.step_types)


def site_shapes():
    """Those that are stored outside a game's log, by the outermost. Django must be set up."""
    return {path.rpartition(".")[2]: shapes_in(import_string(path)) for path in STORED_BY_THE_SITE}


def shapes_in(*roots):
    """By class name: each field's name, and whether stored data must have it."""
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
