from campaigns.seasons.api.base import routes
from campaigns.seasons.models import Season
from campaigns.story.api import chronicle, photos, texts

ENTRANT = "<int:id>/{entrants}/<int:entrant>/"
REPORT = "<int:id>/reports/<int:report>/"

urlpatterns = [
    *routes(
        {
            "<int:id>/story/": texts.CoverView,
            "<int:id>/banner/": photos.BannerView,
            "<int:id>/briefings/": texts.RoundBriefingsView,
            "<int:id>/briefings/<int:number>/": texts.RoundBriefingView,
            "<int:id>/news/": texts.NewsListView,
            "<int:id>/news/<int:news>/": texts.NewsView,
            REPORT + "write-ups/": texts.WriteUpsView,
            "<int:id>/write-ups/<int:write_up>/": texts.WriteUpView,
            REPORT + "photos/": photos.BattlePhotosView,
            "<int:id>/photos/": photos.PhotosView,
            "<int:id>/photos/<int:photo>/": photos.PhotoView,
            ENTRANT + "story/": texts.DossierView,
            ENTRANT + "portrait/": photos.PortraitView,
            "<int:id>/chronicle/": chronicle.ChronicleView,
            "<int:id>/awards/": chronicle.AwardsView,
            "<int:id>/awards/<int:award>/": chronicle.AwardView,
            "<int:id>/export/yearbook/pdf/": chronicle.YearbookView,
        }
    ),
    *routes(
        {ENTRANT + "units/<str:unit>/": chronicle.ServiceRecordView}, [Season.Kind.CAMPAIGN.value]
    ),
]
