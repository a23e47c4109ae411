from django.urls import URLPattern, URLResolver, include, path, re_path

from frontend.story import files, news, photos, reading, writing


def _season_urls(kind: str, entrants_word: str) -> URLResolver:
    entrant = f"{entrants_word}/<int:entrant_id>/"
    within: list[URLPattern] = [
        path("chronicle/", reading.chronicle),
        path("awards/", reading.awards),
        path("awards/<int:award_id>/remove/", reading.take_back),
        path("export/yearbook/pdf/", reading.yearbook),
        path(f"{entrant}units/<str:key>/", reading.unit),
        path("story/", writing.cover),
        path("briefings/<int:number>/", writing.briefing),
        path(f"{entrant}story/", writing.dossier),
        path("reports/<int:report_id>/write-ups/", writing.new_write_up),
        path("write-ups/<int:write_up_id>/edit/", writing.edit_write_up),
        path("write-ups/<int:write_up_id>/remove/", writing.remove_write_up),
        path("news/", news.news_list),
        path("news/new/", news.publish),
        path("news/<int:news_id>/", news.one),
        path("news/<int:news_id>/edit/", news.edit),
        path("news/<int:news_id>/pin/", news.pin, {"pinned": True}),
        path("news/<int:news_id>/unpin/", news.pin, {"pinned": False}),
        path("news/<int:news_id>/remove/", news.remove),
        path("banner/", photos.set_banner),
        path(f"{entrant}portrait/", photos.set_portrait),
        path("reports/<int:report_id>/photos/", photos.add_to_battle),
        path("photos/", photos.gallery),
        path("photos/<int:photo_id>/", photos.photo_page),
        path("photos/<int:photo_id>/remove/", photos.remove),
    ]
    return path(f"{kind}s/<int:id>/", include(within), {"kind": kind})


urlpatterns = [
    _season_urls("campaign", "forces"),
    _season_urls("league", "entrants"),
    path("photos/<slug:name>/large.jpg", files.PhotoFileView.as_view(), {"size": "large"}),
    path("photos/<slug:name>/small.jpg", files.PhotoFileView.as_view(), {"size": "small"}),
    path("boards/<int:report_id>.svg", files.BoardView.as_view()),
    re_path(r"^colours/(?P<digits>[0-9a-f]{6})\.css\Z", files.colour_stylesheet),
]
