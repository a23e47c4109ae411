"""How a season and its entrants present themselves."""

from campaigns.seasons.models import Season
from campaigns.seasons.state import SeasonState, once_per_state
from campaigns.story.models import Cover, Dossier, Photo


def cover_of(season: Season) -> Cover:
    """A season with no cover has an empty one, which is not stored."""
    return Cover.objects.filter(season=season).first() or Cover(season=season)


def banner_of(season: Season) -> Photo | None:
    return Photo.objects.filter(season=season, kind=Photo.Kind.BANNER).first()


@once_per_state
def portraits_of(state: SeasonState) -> dict[int | None, Photo]:
    """Each portrait, by its entrant."""
    portraits = Photo.objects.filter(season=state.season, kind=Photo.Kind.PORTRAIT)
    return {photo.entrant_id: photo for photo in portraits}


def history_of(entrant_id: int) -> str:
    dossier = Dossier.objects.filter(entrant=entrant_id).first()
    return dossier.history if dossier else ""


def histories_of(season: Season) -> dict[int, str]:
    return dict(Dossier.objects.filter(entrant__season=season).values_list("entrant", "history"))
