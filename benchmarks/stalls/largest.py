"""The largest games, rosters, files and seasons that the limits allow, all kept by one member.

Long logs and ledgers are written straight to the database, since playing them in would take hours.
"""

import secrets
from datetime import timedelta
from itertools import count
from random import Random

from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from campaigns.accounts.models import User
from campaigns.games.gamefile import file_entry
from campaigns.games.models import (
    MOST_ENTRIES,
    MOST_LOG_BYTES,
    SNAPSHOT_EVERY,
    Entry,
    Game,
    Message,
    Snapshot,
)
from campaigns.games.operations.moves import concede
from campaigns.games.operations.new_games import Controller, create_game
from campaigns.games.queries.log import load
from campaigns.library.models import LibraryFile
from campaigns.library.operations import MOST_FILES, add_file
from campaigns.library.queries import built_in_file
from campaigns.rosters.models import SavedRoster
from campaigns.rosters.operations import MOST_ROSTERS, create_roster, share_roster
from campaigns.seasons.facts import Battle, Joined, Played, pack
from campaigns.seasons.models import Entrant, LedgerEntry, Match, Report, Round, Season
from campaigns.seasons.operations.caches import refresh_summaries
from campaigns.seasons.operations.entrants import MOST_ENTRANTS, enlisted
from campaigns.seasons.operations.ledger import MOST_CHARACTERS as MOST_LEDGER_CHARACTERS
from campaigns.seasons.operations.settings import create_season
from engine.core.datafiles import MOST_CHARACTERS
from engine.core.entries import link
from engine.core.outcome import Casualty
from engine.core.problems import MOST_COPIES, MOST_POINTS, MOST_ROWS, malformed
from engine.core.roster import Roster, RosterUnit
from engine.core.setup import GameRequest, SeatRequest
from engine.systems import SYSTEMS
from frontend.reference import matchup

FORCES = SYSTEMS["hunt"].forces
HIVES = ("aliens", "aliens-2", "aliens-3")
HORDE_OPTIONS = {"points": MOST_POINTS, "map": "generated"}
MISSION = built_in_file("hunt", "mission-1").text
LONGEST_MISSION = (MISSION + "# ").ljust(MOST_CHARACTERS, "👽")
MOVES_BETWEEN_UNDOS = 80


def _own_game(
    member: User, scenario: str, seats: tuple[str, ...], options: dict[str, int | str]
) -> Game:
    request = GameRequest(scenario, tuple(map(SeatRequest, seats)), options)
    controllers = dict.fromkeys(seats, Controller(member))
    return create_game("hunt", request, controllers, created_by=member, public=True)


def horde_game(member: User) -> Game:
    """Three hives at the points limit, which make the largest position and the slowest moves."""
    return _own_game(member, "custom", HIVES, HORDE_OPTIONS)


def longest_game(member: User) -> Game:
    """A finished game whose log is full. Undos keep it from ending, and bring it to its size."""
    game = _own_game(member, "mission-1", ("marines", "aliens"), {})
    book, start, rng = load(game), load(game), Random(1)
    last, entries, snapshots = game.entries.get().link, [], []
    while book.seq < MOST_ENTRIES and game.log_bytes < MOST_LOG_BYTES:
        question = book.question()
        if question is None or book.seq % MOVES_BETWEEN_UNDOS == 0:
            text = book.restore(start).text()
        else:
            text = book.act(question.seat, rng.choice(question.options), game.key).text()
        last = link(game.key, last, text)
        game.log_bytes += len(file_entry(text, last)) + 1
        entries.append(Entry(game=game, seq=book.seq, text=text, link=last))
        if book.seq % SNAPSHOT_EVERY == 0:
            snapshots.append(Snapshot(game=game, seq=book.seq, text=book.snapshot()))
    game.seq = book.seq
    with transaction.atomic():
        Entry.objects.bulk_create(entries)
        Snapshot.objects.bulk_create(snapshots)
        Message.objects.bulk_create(
            Message(game=game, author=member, text="👽" * 1000, seq=1) for _ in range(500)
        )
        game.save()
    concede(game, member, "aliens")
    return game


def widest_roster(member: User) -> SavedRoster:
    """Every row has every option, and so it has thousands of problems to list. It is shared."""
    options = dict.fromkeys(FORCES.catalogue.options, MOST_COPIES)
    rows = tuple(
        RosterUnit("colonial-marines-squad", f"{number:ż<100}", MOST_COPIES, options)
        for number in range(MOST_ROWS)
    )
    saved = create_roster(member, Roster("hunt", rows), MOST_POINTS)
    share_roster(saved)
    return saved


def most_varied_force() -> Roster:
    """Every unit at every level, for as long as the page of odds would take the force."""
    rows: tuple[RosterUnit, ...] = ()
    for level in (1, 2, 3):
        for unit in FORCES.catalogue.entries:
            larger = Roster("hunt", (*rows, RosterUnit(unit, level=level)))
            if any(malformed(FORCES.catalogue, larger)):
                continue
            kinds = len(SYSTEMS["hunt"].reference.targets(larger))
            if FORCES.points(larger) <= matchup.MOST_POINTS and kinds <= matchup.MOST_KINDS:
                rows = larger.units
    return Roster("hunt", rows)


def long_hive(rows: int) -> Roster:
    """A legal force with that many rows, which is the slowest kind to fill."""
    infants = (RosterUnit("infant-warrior", count=1),) * (rows - 1)
    return Roster("hunt", (RosterUnit("queen"), *infants))


def fill_shelves(member: User, roster: SavedRoster) -> LibraryFile:
    """Give the member a full library, and nearly as many copies of `roster` as they may have."""
    file = add_file(member, "hunt", "mission", LONGEST_MISSION)
    for original, copies in (file, MOST_FILES - 10), (roster, MOST_ROSTERS - 20):
        model = type(original)
        fields = {f.attname: getattr(original, f.attname) for f in model._meta.fields}
        fields |= {"id": None} | ({"share_token": ""} if model is SavedRoster else {})
        model.objects.bulk_create((model(**fields) for _ in range(copies)), batch_size=20)
    return file


def _campaign(member: User, limit: int, roster: Roster, bot: str) -> tuple[Season, list[Joined]]:
    """A public campaign with room for two more forces. Bots hold them all, or else guests do."""
    scenario = "custom" if bot else "mission-1"
    settings = {"name": "Everyone", "limit": limit, "public": True}
    season = create_season("campaign", "hunt", member, settings)
    season.missions_text = pack((replace(season.missions[0], scenario=scenario),) * 60)
    season.save()
    entrants = Entrant.objects.bulk_create(
        Entrant(
            season=season,
            name=f"Force {number}",
            faction=FORCES.faction(roster),
            bot=bot,
            guest="" if bot else f"Guest {number}",
            guest_token="" if bot else secrets.token_urlsafe(18),
            key=str(number),
        )
        for number in range(MOST_ENTRANTS - 2)
    )
    return season, [Joined(entrant.pk, enlisted(season, roster)[1]) for entrant in entrants]


def _record(season: Season, texts: list[str]) -> None:
    LedgerEntry.objects.bulk_create(
        LedgerEntry(season=season, seq=seq, text=text) for seq, text in enumerate(texts, 1)
    )
    refresh_summaries()


def horde_campaign(member: User) -> Season:
    """Every force is a bot's, with the most rows that a roster may have."""
    season, joined = _campaign(member, MOST_POINTS, long_hive(MOST_ROWS), "random")
    _record(season, list(map(pack, joined)))
    return season


def longest_campaign(member: User) -> Season:
    """Its rounds are all played, and its ledger has just enough room left for the probes."""
    squads = FORCES.fill(Roster("hunt"), "marines", 500, Random(1))
    season, joined = _campaign(member, 500, squads, "")
    texts, rng = list(map(pack, joined)), Random(1)
    for number in count(1):
        rng.shuffle(joined)
        pairs = zip(joined[::2], joined[1::2], strict=True)
        battles = [_battle(season, *pair, days_ago=99 - number) for pair in pairs]
        if sum(map(len, [*texts, *map(pack, battles)])) > 0.95 * MOST_LEDGER_CHARACTERS:
            break
        round = Round.objects.create(
            season=season, number=number, mission_text=pack(season.missions[0]), published=True
        )
        matches = Match.objects.bulk_create(
            Match(round=round, table=table, entrants=battle.entrants)
            for table, battle in enumerate(battles, 1)
        )
        reports = Report.objects.bulk_create(
            Report(season=season, match=match, battle_text=pack(battle), status="confirmed")
            for match, battle in zip(matches, battles, strict=True)
        )
        texts += [pack(Played(report.pk, report.battle, report.match_id)) for report in reports]
    _record(season, texts)
    return season


def _battle(season: Season, winner: Joined, loser: Joined, days_ago: int) -> Battle:
    killer = next(iter(season.experience.scorers(winner.roster)))
    dead = tuple(
        Casualty(str(loser.entrant), target.ref, target.model, 1, str(winner.entrant), killer)
        for target in season.experience.targets(loser.roster)
        if target.ref
    )
    return Battle(
        "mission-1",
        season.missions[0].name,
        timezone.now() - timedelta(days=days_ago),
        (winner.entrant, loser.entrant),
        (winner.entrant,),
        casualties=dead,
        factions={side.entrant: "marines" for side in (winner, loser)},
        fielded={side.entrant: side.roster for side in (winner, loser)},
    )
