"""What the teams at a table may fight over, and which of those sectors to propose."""

from collections.abc import Collection, Mapping

from engine.war.control import Control


def stakes(control: Control, teams: Collection[str]) -> list[str]:
    """The sectors that `teams` may stake, in the map's order. Two enemies always have one.

    Each team can attack the nearest sectors that are empty, or held by an enemy at the table. Only
    if there are none can the table fight over what an absent team holds.
    """
    if len(set(teams)) < 2:
        return []
    open_to_all = [sector.id for sector in control.map.sectors if control.can_fall(sector.id)]
    their_own = [id for id in open_to_all if control.holders.get(id) in (None, *teams)]
    reached = {id for team in teams for id in _nearest(control, team, their_own or open_to_all)}
    return [id for id in open_to_all if id in reached]


def _nearest(control: Control, team: str, sectors: Collection[str]) -> list[str]:
    """A team with no foothold is equally near to everything."""
    away = control.map.distances(control.held_by(team))
    targets = {id: away.get(id, 0) for id in sectors if control.holders.get(id) != team}
    least = min(targets.values(), default=0)
    return [id for id, distance in targets.items() if distance == least]


def proposal(
    control: Control, teams: Collection[str], staked: Mapping[str, int], scenario: str = ""
) -> str | None:
    """The best of the `stakes`, given how many other tables have `staked` each sector.

    Tables spread out first. Then come the sectors that nobody holds, so that the ship fills; those
    that the weakest team could gain; those nearest to all; and those that suggest `scenario`.
    """
    holdings = {team: control.held_by(team) for team in sorted(teams)}
    away = [control.map.distances(held) for held in holdings.values()]
    weakest = min(holdings, key=lambda team: len(holdings[team]), default="")

    def drawbacks(id: str) -> tuple[int, ...]:
        sector, holder = control.map.by_id[id], control.holders.get(id)
        farthest = max(distances.get(id, 0) for distances in away)
        return (
            staked.get(id, 0),
            holder is not None,
            holder == weakest,
            # An empty home is left for a team that comes late.
            sector.home and holder is None,
            farthest,
            scenario not in sector.missions,
        )

    return min(stakes(control, teams), key=drawbacks, default=None)
