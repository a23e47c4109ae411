"""The map, worked out from the reports' own rows with none of the ledger's folds.

Only the teams, their homes and the boons are taken from the code under test.
"""

from campaigns.seasons.models import Report
from campaigns.seasons.war import war_of


def plain_holders(state, with_knockout=True):
    war = war_of(state)
    homes = {team.home.id: id for id, team in war.teams.items()}
    confirmed = Report.objects.filter(season=state.season, status="confirmed")
    reports = confirmed if with_knockout else confirmed.exclude(match__round__knockout=True)
    holders = {}
    for battle in (report.battle for report in reports.order_by("played_at")):
        teams = {war.team_of.get(id) for id in battle.entrants} - {None}
        if battle.sector and len(teams) > 1 and len(battle.winners) == 1:
            holders[battle.sector] = war.team_of[battle.winners[0]]
    return holders | homes


def plain_boon_points(state):
    if (war := war_of(state)) is None:
        return {}
    held = plain_holders(state, with_knockout=False).items()
    return {
        id: sum(war.map.by_id[sector].boon.points for sector, holder in held if holder == team)
        for id, team in war.team_of.items()
    }
