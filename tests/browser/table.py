"""Playing at the table, as its tests need to."""

from playwright.sync_api import expect

from tests.fixtures.server import wait_for

STILL = {"reduced_motion": "reduce"}
"""The page then shows moves without acting them out."""

SHOOTING_GALLERY = """
name = "Shooting Gallery"
map = 'B-o-o-o-E-x-x-P'
deployment = {marines = ["A1"], aliens = ["E1", "F1"], predators = ["H1"]}
objective = [
  {faction = "marines", kind = "interact", text = "Reach the pod.", tiles = ["H1"]},
  {faction = "aliens", kind = "damage", text = "Wreck the Bridge.", tiles = ["A1"]},
  {faction = "predators", kind = "trophies", text = "Take a trophy.", need = 1},
]
"""


def start_game(host, marines, aliens, *, cards=False, mission=SHOOTING_GALLERY, **options):
    """In the Shooting Gallery. A seat is given to an account, or to a bot by its name."""
    seats = [
        {"seat": seat, "bot": who} if isinstance(who, str) else {"seat": seat, "player": who.name}
        for seat, who in (("marines", marines), ("aliens", aliens))
    ]
    game = {"system": "hunt", "scenario": "custom", "files": {"mission": mission}}
    return host.api("games/", game | {"seats": seats, "options": {"cards": cards} | options})


def advance(game, players, until, prefer=()):
    """Play through the API until `until(position)`, and return that position."""
    route = f"games/{game['id']}/"
    anyone = next(iter(players.values()))
    order = [*prefer, "deploy-the-rest", "decline", "pass"]
    while True:
        (seat,) = wait_for(lambda: set(anyone.api(route)["waiting_on"]) & set(players))
        position = players[seat].api(f"{route}?seat={seat}")
        if until(position):
            return position
        actions = [offer["action"] for offer in position["actions"]]
        chosen = next((a for kind in order for a in actions if a["type"] == kind), actions[0])
        move = {"seq": position["seq"], "seat": seat, "action": chosen}
        players[seat].api(f"{route}actions/", move)


def offers(seat, kind):
    """For `advance`: `seat` is asked, and may take an action of this kind."""
    return lambda position: (
        position["seat"] == seat and any(o["action"]["type"] == kind for o in position["actions"])
    )


def shows(page, seq):
    """Wait until the table is at rest on this entry."""
    expect(page.locator(f"#table[aria-busy=false][data-seq='{seq}']")).to_be_attached()


def answers_by_hand(page, account):
    """Turn off the countdown to a usual answer, which would race a test that presses them all."""
    page.add_init_script(f"localStorage.setItem('usual-wait:{account.name}', 0)")


def choose(page, kind):
    """Press the question's first button of a kind, unfolding its group if need be."""
    button = f"[data-action='{kind}']"
    expect(page.locator(f"#table[aria-busy=false] #controls {button}").first).to_be_attached()
    group = page.locator("#controls details:not([open])", has=page.locator(button))
    if group.count():
        group.first.locator("summary").click()
    page.locator(f"#controls {button}").first.click()


def point_at_tile(page, tile):
    """Near its top, where no token stands."""
    box = page.locator(f"[data-tile={tile}] .tile-id").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
