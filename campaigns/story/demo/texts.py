"""The fiction of the sample war. It names no winner, since the games are played afresh."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Force:
    name: str
    history: str
    write_ups: dict[str, tuple[str, ...]]
    """By verdict. Each may name the `sector` and the `enemy`."""


COLOUR = "#f0883e"
INTRODUCTION = (
    "The freighter *Theseus* stopped answering nine days out from port. Her drives are still lit, "
    "nobody is steering, and in ten weeks she will fall into a gas giant. Three kinds of passenger "
    "are awake, and each means to own the ship before then."
)
BRIEFINGS = (
    "The sleep pods opened by themselves. Find out who else is awake.",
    "There is food for a month and ammunition for less. Take stock before the others do.",
    "The reactor is running hot, and something has wrapped itself around the pipes.",
    "Not everyone who went missing is dead. Some of them are asking to be.",
    "The cargo has broken loose, and the ship has begun to roll.",
    "The planet now fills every window on the port side.",
    "The computer counts **eleven more heartbeats** than it did last week. It will not say where "
    "they are. Sweep the decks, and trust nothing that knocks.",
)
NEWS = (
    (
        "How this war was made",
        "Bots played every battle. The early ones were reported as table games are, and the latest "
        "were played online, so they have a **replay**. The write-ups are fiction, chosen to fit "
        "each result. Theseus tells the chronicle from the results alone.",
        False,
    ),
    (
        "Deck census",
        "The computer has counted the sectors that each side holds.\n\n{standing}\n\n"
        "It adds that the question will soon be of historical interest only.",
        False,
    ),
    (
        "The orbit is decaying",
        "The starboard drive missed three beats last night. **Four weeks remain.** All passengers "
        "are asked to walk calmly to the lifeboats, and to take them by force.",
        True,
    ),
)
# The forces take the game's factions in turn.
FORCES = (
    Force(
        "Last Watch",
        "The ship's security detail, woken nine days late. They still file a report every shift.",
        {
            "win": (
                "Shift report. {sector} secured. Doors welded, lamps rigged, coffee located. "
                "Nobody is to ask what is on the ceiling.",
                "We counted our rounds going into the {sector}, and again coming out. For once "
                "the second number was not zero.",
            ),
            "draw": ("Shift report. {sector} neither held nor lost. Request more doors.",),
            "loss": (
                "The tracker said that the {sector} was clear. The tracker has been relieved of "
                "duty.",
                "Shift report. We have withdrawn from the {sector}. The word *ran* is not to "
                "appear in the log.",
            ),
        },
    ),
    Force(
        "Reactor Brood",
        "They hatched against the warm side of the shielding, and think of the ship as an egg.",
        {
            "win": (
                "Camera 14, {sector}: the walls are wet. Camera 14: the walls are moving. "
                "Camera 14: *no signal*.",
                "Maintenance log: the {sector} is now 38 degrees and very humid. Nobody asked "
                "for this.",
            ),
            "draw": ("Camera 9, {sector}: something looked into the lens, and chose to wait.",),
            "loss": (
                "Maintenance log: acid has opened three decks below the {sector}. Whatever was "
                "left of the brood went down the hole.",
                "Camera 2, {sector}: all quiet. Camera 3, the duct above it: not quiet.",
            ),
        },
    ),
    Force(
        "Ash Clan",
        "They seeded this ship a century ago, and have come back for the harvest.",
        {
            "win": (
                "*Translated from a wrist recorder.* {enemy} fought well in the {sector}. We have "
                "cleared a shelf.",
                "*Translated.* The {sector} was dark, cramped and on fire. A perfect evening.",
            ),
            "draw": ("*Translated.* We let {enemy} go. They will be larger next week.",),
            "loss": (
                "*Translated.* Nothing happened in the {sector}. The clan will not be taking "
                "questions.",
                "*Translated.* At last, prey worth the journey. We shall remember {enemy}.",
            ),
        },
    ),
    Force(
        "Dropship Six",
        "They answered the distress call, and were promised that it was a faulty beacon.",
        {
            "win": (
                "Tell the company that we have its {sector} back. Tell it that the price has "
                "gone up.",
                "Went in by the book, lost the book, and took the {sector} anyway.",
            ),
            "draw": ("A whole night in the {sector}, and all we have to show is the bill.",),
            "loss": (
                "The plan for the {sector} had four steps. We met {enemy} during the first.",
                "If anyone finds this in the {sector}: it was **not** a faulty beacon.",
            ),
        },
    ),
    Force(
        "Duct Crawlers",
        "The second clutch. No plan of the ship shows the ways that they take.",
        {
            "win": (
                "Air plant notice: the flow to the {sector} is blocked by something that breathes.",
                "Door log, {sector}: opened from inside, opened from inside, opened from *above*.",
            ),
            "draw": ("Motion log, {sector}: forty contacts, then none. No door had opened.",),
            "loss": (
                "Air plant notice: the ducts over the {sector} are clear again. All the other "
                "ducts are heavier.",
                "Sound log, {sector}: a long scream, going away aft. It sounded like a promise.",
            ),
        },
    ),
    Force(
        "The Unblooded",
        "Young hunters on a borrowed ship. They go home with trophies, or not at all.",
        {
            "win": (
                "*Translated.* Did the elders see the {sector}? Somebody tell the elders about "
                "the {sector}.",
                "*Translated.* We have marked our masks with what {enemy} left behind.",
            ),
            "draw": ("*Translated.* We were about to win in the {sector}. Everyone agrees.",),
            "loss": (
                "*Translated.* A lesson from the {sector}: a cloak does not hide footsteps.",
                "*Translated.* The elders warned us about {enemy}. We thought it was a fable.",
            ),
        },
    ),
)
