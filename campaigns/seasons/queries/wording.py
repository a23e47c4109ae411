"""The sentence for each fact of a ledger. Rewording one here changes nothing that is stored."""

from typing import Any

from django.utils import timezone
from msgspec import structs

from campaigns.seasons import facts
from campaigns.seasons.facts import Fact
from campaigns.seasons.queries.schedule import title_of
from campaigns.seasons.state import SeasonState
from engine.core.wording import counted
from engine.war.maps import Boon

_SENTENCES: dict[type, str] = {
    facts.Noted: "{text}",
    facts.Joined: "{entrant} joined.",
    facts.LevelsApproved: "The levels that {entrant} came with were approved.",
    facts.Refitted: "{entrant} {refitted}.",
    facts.UpgradeChosen: "{name} of {entrant} took the upgrade {bonus}.",
    facts.Adjusted: "{name} of {entrant} was adjusted: level {levels:+}, frags {frags:+}.",
    facts.PointsGiven: "The points of {entrant} were adjusted by {points:+}.",
    facts.AwardGiven: "{entrant} got the award “{title}”.",
    facts.AwardTakenBack: "The award “{title}” was taken back from {entrant}.",
    facts.Renamed: "{before} is now called {after}.",
    facts.GuestRenamed: "The guest {before} is now called {after}.",
    facts.FactionChosen: "{entrant} plays {faction}.",
    facts.Withdrew: "{entrant} withdrew.",
    facts.Reinstated: "{entrant} came back.",
    facts.GuestClaimed: "{username} claimed the place of {guest}.",
    facts.OrganiserAdded: "{username} became an organiser.",
    facts.OrganiserRemoved: "{username} is no longer an organiser.",
    facts.SettingsChanged: "Settings changed: {settings}.",
    facts.Closed: "The {kind} was ended.",
    facts.Reopened: "The {kind} was reopened.",
    facts.RoundPublished: "{title} paired: {mission}.",
    facts.DeadlineSet: "The deadline of round {round} is now {deadline}.",
    facts.MatchNotBegun: "Round {round}, table {table} could not begin. Play online shows why.",
    facts.GameVoided: "The online game of Round {round}, table {table} was voided.",
    facts.ReportDisputed: "The report of {mission} between {entrants} was disputed.",
    facts.ReportSetAside: "The report of {mission} between {entrants} was set aside.",
    facts.Postponed: "The match of round {round} between {entrants} was postponed.",
    facts.Resumed: "The match of round {round} between {entrants} is no longer postponed.",
    facts.TimeAgreed: "The match of round {round} between {entrants} {when}.",
    facts.AwayMarked: "{entrant} {away}.",
    facts.RoundTakenBack: "Round {round} was taken back.",
    facts.GameAgreed: "{entrants} agreed to play {mission}.",
    facts.GameCancelled: "The game of {mission} between {entrants} was cancelled.",
    facts.Removed: "{entrant} was removed.",
    facts.Deleted: "The {kind} was deleted.",
    facts.SheetImported: "{players} and {results} were added at once.",
    facts.Restored: "The {kind} was brought back.",
    facts.PlaceAccepted: "{entrant} accepted the place.",
    facts.PlaceDeclined: "{entrant} declined the place.",
    facts.RatedSet: "The {kind} was {rated} the site's ratings.",
    facts.SeatForfeited: "{entrant} forfeited the online game of Round {round}, table {table}.",
    facts.ReversalAsked: "An organiser asked {rivals} to agree to take back {mission}.",
    facts.ReversalDropped: "The request to take back {mission} was dropped.",
    facts.TeamChosen: "{entrant} fights for {team}.",
    facts.BoonSet: "{sector} now gives {boon}",
    facts.SectorStaked: "{entrants} are to fight over {sector}, in {mission}.",
    facts.CounterSet: "The counter {counter} starts at {start}{gains}.",
    facts.CounterDropped: "The counter {counter} was removed.",
    facts.CounterChanged: "{counter} of {entrant} changed by {change:+}.",
    facts.TitleGiven: "{holder} now holds the title {title}.",
}
_CONFIRMATIONS = {
    "answer": "Confirmed by {by}.",
    "ruling": "Upheld by {by}: {reason}",
    "silence": "Confirmed by silence at the deadline.",
    "withdrawal": "{by} withdrew.",
}


def sentence_for(state: SeasonState, fact: Fact) -> str:
    """Word any fact but a result or its reversal, which `history` tells with its battle."""
    values: dict[str, Any] = {"kind": state.season.kind, **structs.asdict(fact)}
    values |= _shown_values(state, fact) | _shown_values_of_war(state, fact)
    if "entrant" in values:
        values["entrant"] = state.entrants[values["entrant"]].name
    if "entrants" in values:
        values["entrants"] = state.names(values["entrants"])
    if "sector" in values:
        war_map = state.season.war_map
        sector = war_map and war_map.by_id.get(values["sector"])
        values["sector"] = sector.name if sector else values["sector"]
    return _SENTENCES[type(fact)].format_map(values)


def _shown_values(state: SeasonState, fact: Fact) -> dict[str, str]:
    match fact:
        case facts.Refitted(kept=True):
            return {"refitted": "was kept as it was"}
        case facts.Refitted():
            campaign = state.season.is_campaign
            return {"refitted": "was refitted" if campaign else "registered a roster"}
        case facts.FactionChosen(faction=faction):
            return {"faction": state.season.rules.factions.get(faction, "any faction")}
        case facts.RatedSet(rated=rated):
            return {"rated": "put back in" if rated else "taken out of"}
        case facts.ReversalAsked(rivals=rivals):
            return {"rivals": state.names(rivals)}
        case facts.SettingsChanged(settings=names):
            return {"settings": ", ".join(name.replace("_", " ") for name in names)}
        case facts.SheetImported(entrants=entrants, reports=reports):
            players, results = counted(len(entrants), "player"), counted(len(reports), "result")
            return {"players": players, "results": results}
        case facts.RoundPublished():
            return {"title": title_of(fact.round, fact.knockout, fact.tables)}
        case facts.DeadlineSet(deadline=moment) | facts.TimeAgreed(when=moment):
            when = moment and f"{timezone.localtime(moment):%d %b %Y, %H:%M}"
            agreed = f"is set for {when}" if when else "no longer has a set time"
            return {"deadline": when or "none", "when": agreed}
        case facts.AwayMarked(rounds=rounds):
            listed = f"round{'s' * (len(rounds) > 1)} {', '.join(map(str, rounds))}"
            return {"away": f"is away for {listed}" if rounds else "is away for no round"}
    return {}


def _shown_values_of_war(state: SeasonState, fact: Fact) -> dict[str, str]:
    match fact:
        case facts.TeamChosen(team=team):
            return {"team": state.season.rules.factions.get(team, team) or "its faction"}
        case facts.BoonSet():
            return {"boon": boon_text(Boon(fact.limit, fact.points, fact.rule)) or "no boon."}
        case facts.CounterSet():
            return {"gains": f", with {gains}" if (gains := gains_text(fact)) else ""}
        case facts.TitleGiven(holder=holder):
            return {"holder": state.entrants[holder].name if holder else "Nobody"}
    return {}


def boon_text(boon: Boon) -> str:
    """A boon in words, or "" if it gives nothing."""
    parts = [f"+{counted(boon.limit, 'point')} on the limit."] * bool(boon.limit)
    parts += [f"+{counted(boon.points, 'campaign point')}."] * bool(boon.points)
    return " ".join([*parts, boon.rule]).strip()


def gains_text(rules: facts.CounterSet) -> str:
    """What earns a counter, or "" if it changes only by hand."""
    steps = {"win": rules.win, "draw": rules.draw, "loss": rules.loss, "capture": rules.capture}
    return ", ".join(f"{step:+} for a {what}" for what, step in steps.items() if step)


def cause_of(fact: Fact) -> str:
    """What Theseus adds to the reason that a person typed."""
    match fact:
        case facts.Played(confirmation=facts.Confirmation() as confirmation):
            return _CONFIRMATIONS[confirmation.how].format_map(structs.asdict(confirmation))
        case facts.ReportSetAside(overruled=True):
            return "An organiser reported the game otherwise."
    return ""
