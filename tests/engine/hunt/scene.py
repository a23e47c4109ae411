"""A board set up by hand, with scripted dice: each test reads as a small story."""

from msgspec import structs

from engine.core.agenda import Choice, Table
from engine.core.dice import Dice
from engine.core.roster import Rank
from engine.core.setup import faction_of
from engine.hunt.base import Decline
from engine.hunt.cards.loading import ENVIRONMENT, house_deck
from engine.hunt.events.combat import Tested
from engine.hunt.missions.drawing import read_map
from engine.hunt.missions.shapes import Objective
from engine.hunt.muster import make_kit
from engine.hunt.profiles import OCCUPATION, profiles
from engine.hunt.rules.activation import Activate, ChooseModel
from engine.hunt.rules.deaths import spawn_kit
from engine.hunt.state import Figure, Pile, Settings, Side, State

SPAWNS = ("facehugger", "stalker", "infant-warrior", "alien-warrior", "predalien")


class Script(Dice):
    def __init__(self):
        self.left = []

    def roll(self, sides):
        assert self.left, "a die was rolled that the story does not have"
        assert self.left[0] <= sides
        return self.left.pop(0)


class Idle(Choice, frozen=True):
    """Lies under whatever a test sets going, so that play stops when that is done."""

    def options(self, state):
        return [Decline("idle"), Decline("still idle")]


class Scene:
    def __init__(self, drawing, **settings):
        base = Settings("scene", "", "", points=0, turn_limit=0, cards=False)
        self.state = State(structs.replace(base, **settings), read_map(drawing), {}, {}, (), turn=1)
        self.dice = Script()
        self.table = Table(self.state, [Idle("")], self.dice)

    def side(self, seat):
        state = self.state
        if seat not in state.sides:
            state.sides[seat] = Side(seat, faction_of(seat), seat, seat.title(), (), [], [])
            state.order += (seat,)
            for model in SPAWNS if faction_of(seat) == "aliens" else ():
                id = spawn_kit(seat, model)
                state.kits[id] = make_kit(id, seat, "", "", profiles()[model], Rank())
        return state.sides[seat]

    def kit(self, model, seat="", arms=(), skills=(), level=1, bonus="", squad=""):
        profile = profiles()[model]
        profile = structs.replace(
            profile, weapons=profile.weapons + tuple(arms), skills=profile.skills + tuple(skills)
        )
        side = self.side(seat or profile.faction)
        squad = f"{side.seat}/{squad or ('squad' if 'team-tactics' in profile.skills else model)}"
        id = "/".join((squad, model, *arms, str(level)))
        self.state.kits[id] = make_kit(id, side.seat, squad, squad, profile, Rank(level, bonus))
        side.force += (id,)
        return self.state.kits[id]

    def put(self, model, tile, hidden=False, flags=None, **kit_fields):
        kit, state = self.kit(model, **kit_fields), self.state
        state.numbered += 1
        id, team = str(state.numbered), state.sides[kit.seat].team
        size = OCCUPATION[kit.base]
        state.put(Figure(id, kit.seat, team, kit.id, size, tile, not hidden, **(flags or {})))
        return id

    def crowd(self, model, tile, count, **fields):
        return [self.put(model, tile, **fields) for _ in range(count)]

    def objective(self, seat, kind, **fields):
        side = self.side(seat)
        side.objectives.append(Objective(side.faction, kind, "Do it.", **({"need": 1} | fields)))
        side.progress.append({})

    def deal(self, seat, *cards):
        """Turn cards on, and give `seat` this hand from its house deck."""
        state, side = self.state, self.side(seat)
        state.settings = structs.replace(state.settings, cards=True)
        for pile, name in ((seat, side.faction), (ENVIRONMENT, ENVIRONMENT)):
            deck = {f"{name}/{card.id}": card for card in house_deck(name).card}
            state.cards.update(deck)
            state.piles[pile] = Pile(name, sorted(deck))
        side.decks = {seat: 5}
        side.hand = [f"{side.faction}/{card}" for card in cards]

    def run(self, *steps, dice=()):
        self.dice.left = list(dice)
        self.table.then(*steps)
        self.table.settle()
        assert not self.dice.left, "the story has dice that were not rolled"

    def activate(self, figure):
        self.state.change(figure, activated=False, used=(), moved=0)
        choice = ChooseModel(self.state.figures[figure].seat)
        self.table.agenda[:] = [Idle("")]
        choice.resolve(self.table, Activate(figure))
        self.table.settle()

    def do(self, action, *dice):
        self.dice.left = list(dice)
        self.table.act(self.asked, action)
        assert not self.dice.left, "the story has dice that were not rolled"

    def act(self, action, *dice):
        """Activate the action's model, and take the action."""
        self.activate(action.figure)
        self.do(action, *dice)

    def decline(self, *dice):
        self.do(self.offered(Decline)[0], *dice)

    @property
    def asked(self):
        return self.table.question.seat if self.table.question else None

    @property
    def choice(self):
        return self.table.question.choice

    def offered(self, kind):
        return [option for option in self.table.question.options if isinstance(option, kind)]

    def options_of(self, figure, kind):
        self.activate(figure)
        return self.offered(kind)

    def why_not(self, title):
        return {each.label: each.reason for each in self.choice.blocked(self.state)}[title]

    def events(self, kind):
        return [event for event in self.table.events if isinstance(event, kind)]

    def values(self, kind):
        """The value of each test of this kind so far."""
        return [event.check.value for event in self.events(Tested) if event.check.kind == kind]

    def __getitem__(self, figure):
        return self.state.figures[figure]

    def dead(self, *figures):
        gone = {event.figure for event in self.table.events if type(event).__name__ == "Killed"}
        return all(figure in gone for figure in figures)

    def unhurt(self, *figures):
        return all(f in self.state.figures and not self[f].lost for f in figures)
