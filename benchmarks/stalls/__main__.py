"""Print each route's figures, and fail if one misses a target or is not accounted for."""

import os
import re
from argparse import ArgumentParser
from collections.abc import Iterator

from benchmarks.scratch_site import FOLDER

# isort: split
from benchmarks.stalls import probes, season_probes, sheet_probes, story_probes, tracker_probes
from benchmarks.stalls.cheap import unaccounted
from benchmarks.stalls.measuring import Measure, Mover, Visitor, WebProcess, measure
from campaigns.accounts.models import User
from tests.fixtures.server import Server

MOST_SECONDS = 1.0
MOST_MEGABYTES = 500
GROUPS = {
    group.__name__.replace("_", "-"): group
    for group in (
        probes.front_door,
        probes.long_game,
        probes.large_game,
        season_probes.long_campaign,
        probes.rosters_and_files,
        sheet_probes.largest_sheets,
        story_probes.longest_story,
        tracker_probes.full_tracker,
        season_probes.horde_campaign,
    )
}


def misses(found: Measure, by_processor: bool) -> Iterator[str]:
    slowest = found.slowest_by_processor if by_processor else found.slowest_move
    if slowest >= MOST_SECONDS:
        yield f"a move took {slowest:.2f} s"
    if found.megabytes >= MOST_MEGABYTES:
        yield f"the web process reached {found.megabytes:.0f} MB"
    if found.refusal or max(found.statuses) >= 500:
        yield f"it was not exercised: {dict(found.statuses)} {found.refusal!r}"


def run(server: Server, groups: list[str], only: str, by_processor: bool) -> list[str]:
    """What went wrong, if anything did."""
    member, other = (User.objects.create_user(name) for name in ("burke", "ripley"))
    visitors = {True: Visitor(server.url, member), False: Visitor(server.url)}
    mover, web = Mover(server.url, other), WebProcess(*server.processes("web"))
    faults, probed, measures = [], [], []
    print(f"Load average {os.getloadavg()[0]:.1f} at the start.")
    print(" took   move  processor     MB  replies            route")
    for probe in (probe for name in groups for probe in GROUPS[name](member)):
        if not re.search(only, probe.route):
            continue
        found = measure(probe, visitors[probe.signed_in], mover, web)
        replies = " ".join(f"{n}×{status}" for status, n in sorted(found.statuses.items()))
        print(
            f"{found.seconds:5.1f} {found.slowest_move:6.2f} {found.slowest_by_processor:10.2f} "
            f"{found.megabytes:6.0f}  {replies:18} {probe.route[:100]}",
            flush=True,
        )
        faults += [f"{probe.route}: {miss}" for miss in misses(found, by_processor)]
        probed.append(probe.route)
        measures.append(found)
    print(
        f"{len(probed)} probes. The slowest move took "
        f"{max(each.slowest_move for each in measures):.2f} s (target {MOST_SECONDS:.0f}), and the "
        f"web process reached {max(each.megabytes for each in measures):.0f} MB "
        f"(target {MOST_MEGABYTES})."
    )
    if len(groups) < len(GROUPS) or only:
        print("This was only part of a run, so it does not account for every route.")
    else:
        faults += unaccounted(probed)
    return faults


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--groups", nargs="+", choices=GROUPS, default=list(GROUPS))
    parser.add_argument("--only", default="", help="a regular expression that picks routes")
    parser.add_argument(
        "--by-processor", action="store_true", help="judge by processor time, on a busy machine"
    )
    options = parser.parse_args()
    server = Server(FOLDER, DJANGO_SETTINGS_MODULE="campaigns.service.settings")
    server.data_dir = FOLDER
    try:
        faults = run(server.start(), options.groups, options.only, options.by_processor)
    finally:
        server.kill()
    faults += [f"The server logged:\n{server.output}"] if "Traceback" in server.output else []
    print(*faults, sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    raise SystemExit(main())
