from itertools import chain
from typing import Any

from campaigns.base.commands import TheseusCommand
from campaigns.seasons.demo import add_demo
from campaigns.story.demo.war import add_war


class Command(TheseusCommand):
    help = "Add sample leagues, campaigns and a war for the ship, whose games bots really play."

    def handle(self, *args: Any, **options: Any) -> None:
        added = False
        for season in chain(add_demo(), add_war()):
            added = True
            self.stdout.write(f"Added the {season.kind} “{season}” at {season.get_absolute_url()}")
        if not added:
            self.stdout.write("The demo is there already.")
