"""The regions of the TV, which holds no seat and so is shown nothing private."""

from games.live.regions import Region, Regions, game_regions, wait_of
from games.live.screens import company, ending
from games.services.snapshots import NightSnapshot

REGIONS = ("players", "status", "timer", "table", "highlights", "log", "standings")


def tv_regions(night: NightSnapshot, present: frozenset[int]) -> Regions:
    regions: Regions = {"standings": Region("tv/standings.html", company.score_sheet(night))}
    if match := night.match:
        regions |= game_regions(match, frozenset())
        if (wait := wait_of(match)) and wait.ends:
            regions["timer"] = Region("night/timer.html", wait)
        if not match.live:
            regions["status"] = Region("results/status.html", ending.verdict(night, match, None))
            regions["table"] = Region("results/places.html", ending.results(night, match))
    if not match or not match.live:
        regions["players"] = Region("night/people.html", company.people(night, present))
    return {name: regions.get(name) for name in REGIONS}
