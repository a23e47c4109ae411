"""Starting a game (§3.1.1, §3.1.2, §10.2)."""

from engine.hunt.base import HuntChoice, HuntStep, HuntTable
from engine.hunt.rules.deployment import ChooseDeployment, PlaceTokens
from engine.hunt.rules.guns import ChooseInfiltration
from engine.hunt.rules.hands import ChooseRedraw, FillHands
from engine.hunt.rules.map_building import building_steps
from engine.hunt.rules.mission_cards import DrawMission
from engine.hunt.rules.reveals import Spot
from engine.hunt.rules.turn import BeginTurn, roll_initiative
from engine.hunt.stand.opening import ChooseController, PrepareStand


class Opening(HuntStep, frozen=True):
    def run(self, table: HuntTable) -> None:
        state, settings = table.state, table.state.settings
        steps: list[HuntStep | HuntChoice] = []
        if settings.mission_cards:
            roll_initiative(table)
        order = state.players
        if settings.building:
            steps += building_steps(order, settings.building)
        steps += [DrawMission(seat) for seat in order for _ in range(settings.mission_cards)]
        if settings.stand:
            combined = tuple(kit for seat in order for kit in state.sides[seat].reserve)
            steps += [ChooseController(order[0], combined)] if settings.stand.share else []
            steps.append(PrepareStand())
        steps += map(ChooseDeployment, order)
        for seat in order:
            steps += [
                ChooseInfiltration(seat, kit) for kit in dict.fromkeys(state.sides[seat].guns)
            ]
        steps += [PlaceTokens(), Spot()]
        if settings.cards:
            steps += [FillHands(), *map(ChooseRedraw, order)]
        table.then(*steps, BeginTurn())
