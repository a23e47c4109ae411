"""A plan is codes and values. `text` words them for a player."""

from collections.abc import Callable

from msgspec import Struct

from engine.core.wording import listed

NEEDS = {
    "rescues": "Rescue Supporting Characters by evacuating them",
    "honour": "Gain honour by killing",
    "lead": "Have at least 3 more honour than every other Predator player",
    "trophy": "Kill a Marine or an Alien Main Character as a trophy",
    "hives": "Make every location in play a Hive",
    "only-queen": "Have the only Queen in play",
    "chip": "Evacuate the Data Chip",
    "evacuate": "Evacuate all your surviving Main Characters",
    "outlive": "Be the last side with a Main Character in play",
    "grip": "Hold the Queen with ropes, counting the holders' Power",
    "cut": "Cut the Queen from her egg sac by wounding her",
    "aboard": "Drag the Queen to the Predator Ship",
    "queen": "Clear the ship and evacuate the Queen",
    "objectives": "Complete objectives",
    "thwart": "Stop the players",
}
STEPS = {
    "find-people": "{go} {places}. In the Search round, rotate a character there to find {cards}.",
    "collect": "Take a Marine to {places}, where someone waits to be rescued.",
    "draw-people": "{go} {places}, where most of your Supporting Characters can be found. "
    "In the Draw round, discard what you do not need, to draw them.",
    "draw-locations": "In the Draw round, discard what you do not need, to draw more locations.",
    "explore": "{go} {places}. In the Search round, rotate a character there to sweep.",
    "gather": "Wait for the other hunters at {places} before you sweep for the Queen.",
    "official": "Take the Company Official to {places}, and rotate him to find the Data Chip.",
    "fetch-chip": "{go} {places}, and take the Data Chip.",
    "leave": "{go} {places}, and evacuate as the next turn begins.",
    "hunt": "{go} {places}, and attack there in the Combat round.",
    "duel": "{go} {places}, and settle your challenge. You cannot leave before that.",
    "hive": "Take four Aliens to {places}, and rotate them in the Search round to hive it.",
    "brood": "End your movement at {places}, and join its tokens to your Aliens as they mature.",
    "hatch": "In the Draw round, discard to draw hosts, and Alien cards for your tokens.",
    "rope": "{go} {places}, and throw ropes at the Queen until 18 Power holds her.",
    "cut": "Wound the Queen once at {places}, without killing her.",
    "drag": "Drag the Queen to {places}, and bring the other hunters along.",
    "guard": "Guard the Queen's holders at {places}. She can be dragged on next turn.",
    "clear": "Kill every other Alien at {places}, then evacuate the Queen.",
    "send-one": "Evacuate one Marine from {places} now. That is an objective, and the safest one.",
    "power": "{go} {places}. In the Search round, rotate a Marine there to restore power.",
    "find-chip": "In the Search round, rotate a Marine at {places} to find the Data Chip.",
    "countdown": "Rotate a Marine at {places} to start the self-destruct.",
    "wait": "Nothing that you can reach brings victory closer. Hold out.",
}
MOST_NAMED = 3


class Need(Struct, frozen=True):
    """One condition of victory. One that is only met or not wants 1."""

    code: str
    have: int
    want: int = 1

    @property
    def met(self) -> bool:
        return self.have >= self.want

    def text(self) -> str:
        return NEEDS[self.code] + f": {self.have} of {self.want}" * (self.want > 1) + "."


class NextStep(Struct, frozen=True):
    code: str
    places: tuple[str, ...] = ()
    """Where it can be taken, the nearest first. Any one will do."""
    cards: tuple[str, ...] = ()
    """The cards in hand that it is about."""

    def text(self, name: Callable[[str], str], arrived: bool = False) -> str:
        """`name` names a place or a card. A side that has `arrived` stands at the first place."""
        places = listed(map(name, self.places[: 1 if arrived else MOST_NAMED]), "or")
        go = "Stay at" if arrived else "Go to"
        return STEPS[self.code].format(go=go, places=places, cards=listed(map(name, self.cards)))


class Plan(Struct, frozen=True):
    needs: tuple[Need, ...]
    step: NextStep
