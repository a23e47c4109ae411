from typing import Any

from campaigns.base.commands import TheseusCommand
from campaigns.seasons.demo import add_demo


class Command(TheseusCommand):
    help = "Add a sample campaign and two leagues, whose games bots really play."

    def handle(self, *args: Any, **options: Any) -> None:
        added = False
        for season in add_demo():
            added = True
            self.stdout.write(f"Added the {season.kind} “{season}” at {season.get_absolute_url()}")
        if not added:
            self.stdout.write("The demo is there already.")
