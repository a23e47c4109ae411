"""Writes a roster as players type lists, in a style that is drawn by chance."""

from collections import Counter

SHORT_NAMES = {
    "hunt": {
        "marine-captain": ["Captain", "Capt."],
        "marine-major": ["Major", "Maj"],
        "marine-colonel": ["Colonel"],
        "weyland-yutani-captain": ["W/Y Captain", "WY Captain", "Weyland Yutani Capt"],
        "colonial-marines-squad": ["Marine Squad", "Colonial Marine Squad"],
        "power-loader": ["Powerloader", "Loader"],
        "queen": ["Alien Queen"],
        "evolved-warrior": ["Evolved", "Evo Warrior"],
        "infant-warrior": ["Infant", "Inf Warrior"],
        "facehugger": ["Face Hugger", "Hugger"],
        "alien-warrior": ["Warrior"],
        "predator-warrior": ["Warrior", "Pred Warrior"],
        "predator-hunter": ["Hunter"],
        "warrior-elder": ["Elder"],
        "vocal-mimicry-token": ["Vocal Mimicry", "Mimicry Token"],
        "smart-disc": ["Disc", "Smartdisc"],
        "combi-stick": ["Combistick", "Stick"],
        "heavy-pulse-rifle": ["HPR", "Heavy Pulse"],
        "composite-machete": ["Machete"],
        "sergeant": ["Sgt", "Sarge"],
        "self-destruct-device": ["Self Destruct"],
    },
    "skirmish": {
        "space-trucker": ["Trucker"],
        "colonial-marine": ["Marine"],
        "commando": ["Commando"],
        "pulse-rifle": ["Pulse Rifle", "M41A"],
        "service-pistol": ["Pistol"],
        "magnum": ["Magnum", ".357 Magnum"],
        "shotgun": ["Shotgun"],
        "hand-grenade": ["Grenade"],
        "fire-axe": ["Axe"],
    },
    "cardgame": {
        "cpl-hicks": ["Hicks", "Corporal Hicks"],
        "pvt-hudson": ["Hudson", "Pvt. Hudson"],
        "m41a-pulse-rifle": ["Pulse Rifle"],
        "m56-smart-gun": ["Smartgun"],
        "start": ["starting", "in play"],
    },
}
SQUADS = {
    "colonial-marines-squad": (5, "extra-marine", ["Marines", "Colonial Marines"]),
    "commando-squad": (5, "extra-commando", ["Commandos"]),
    "sentry-gun-squad": (1, "extra-sentry-gun", ["Sentry Guns", "Sentries"]),
    "hellhound-pack": (1, "extra-hellhound", ["Hellhounds", "Hounds"]),
}
COUNTS = ["{n} {x}", "{n}x {x}", "{n} x {x}", "{n}× {x}", "{x} x{n}", "{x} ×{n}", "{x} (x{n})"]
BARE_COUNTS = ["{x} ({n})", "{x}: {n}", "{x} - {n}"]
POINTS = ["", "", " - {}pts", " ({} points)", " [{}pts]", " = {}", " ({})", ", {} pts", "\t{}"]
BULLETS = ["", "", "- ", "* ", "• ", "{}. ", "{}) ", "> ", "  "]
HEADINGS = ["{c}", "{c}:", "## {c}", "**{c}**", "+ {c} +", "== {c} ==", "// {c}", "{c} ({n})"]
JOINTS = [(": ", " + "), (" with ", " and "), (" w/ ", " & "), (" + ", " + "), (" - ", ", ")]
TITLES = ["Night Shift", "# Friday list", "**Club night, week 3**", "Name: Zażółć", "My list:"]
TOTALS = ["Total: {}", "**Total {} {m}**", "++ Total: [{} {m}] ++", "= {} {m}", "TOTAL - {}"]
ASIDES = ["Dropped: {}", "Optional: 2 {}", "Next week: {}", "{}?", "minus: 1 {}", "Total: 9 + {}"]


def contents(roster):
    """Count the copies of each unit with each name and set of options, however rows are split."""
    found = Counter()
    for row in roster.units:
        found[row.unit, row.name, frozenset(row.options.items())] += row.count
    return found


class Style:
    def __init__(self, rng, catalogue):
        self.rng, self.catalogue = rng, catalogue
        self.count = rng.choice(COUNTS * 3 + BARE_COUNTS)
        self.points = "" if catalogue.of_cards else rng.choice(POINTS)
        self.bullet, self.joints = rng.choice(BULLETS), rng.choice(JOINTS)
        self.heading = rng.choice(HEADINGS) if rng.random() < 0.4 else ""
        self.case = rng.choice([str, str, str, str.lower, str.upper])
        self.nest = rng.choice(["", "", "", "    - ", "\t", "    . ", "     + "])
        self.ones, self.short, self.plural, self.models, self.bold, self.inline = (
            rng.random() < share for share in (0.4, 0.4, 0.5, 0.5, 0.15, 0.15)
        )

    def write(self, roster):
        rng, entries = self.rng, self.catalogue.entries
        lines = [rng.choice(TITLES)] if rng.random() < 0.4 else []
        sections = {}
        for row in roster.units:
            sections.setdefault(entries[row.unit].category if self.heading else "", []).append(row)
        number, force = 0, "Force: " if not lines and rng.random() < 0.2 else ""
        for category, rows in sections.items():
            if category:
                lines += ["", self.heading.format(c=category, n=len(rows))]
            texts = [self._row(row) for row in rows]
            if self.inline and not self.nest and len(texts) < 30:
                texts = [rng.choice([", ", "; "]).join(texts)]
            for text in texts:
                number += 1
                label = force if number == 1 and not self.bullet else ""
                lines.append(label + self.bullet.format(number) + text)
        if rng.random() < 0.5:
            total = sum(map(self.catalogue.cost, roster.units))
            lines += ["", rng.choice(TOTALS).format(total, m=self.catalogue.measure)]
        return rng.choice(["\n", "\r\n"]).join(lines)

    def _name(self, id, full):
        short = SHORT_NAMES[self.catalogue.system].get(id) if self.short else None
        return self.case(self.rng.choice(short or [full]))

    def _row(self, row):
        options, count = dict(row.options), row.count
        name = self._name(row.unit, self.catalogue.unit_name(row.unit))
        base, extra, plurals = SQUADS.get(row.unit, (0, "", []))
        if self.models and plurals and count == 1 and base + options.get(extra, 0) > 1:
            count, name = base + options.pop(extra, 0), self.rng.choice(plurals)
        elif self.plural and count > 1 and name[-1] not in "sS" and not self.catalogue.of_cards:
            name += "s"
        name = f"**{name}**" if self.bold else name
        text = self.count.format(n=count, x=name) if count > 1 or self.ones else name
        text += f' "{row.name}"' if row.name else ""
        points = self.points.format(self.catalogue.cost(row))
        chosen = [self._option(id, number) for id, number in options.items()]
        if self.nest:
            return text + points + "".join(f"\n{self.nest}{option}" for option in chosen)
        first, others = self.joints
        return text + (first + others.join(chosen) if chosen else "") + points

    def _option(self, id, number):
        name = self._name(id, self.catalogue.option_name(id))
        return self.rng.choice(COUNTS).format(n=number, x=name) if number > 1 else name
