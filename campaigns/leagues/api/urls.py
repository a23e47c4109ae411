from django.urls import path

from campaigns.leagues.api import figures, reports, rounds, seasons
from campaigns.seasons.api.base import routes
from campaigns.seasons.models import Season

urlpatterns = [
    path("duties/", figures.OwnDutiesView.as_view()),
    path("ratings/<slug:system>/", figures.RatingsView.as_view()),
    *routes(
        {
            "": seasons.SeasonsView,
            "<int:id>/": seasons.OneSeasonView,
            "<int:id>/invitation/": seasons.RenewInvitationView,
            "<int:id>/organisers/": seasons.OrganisersView,
            "<int:id>/organisers/<str:username>/": seasons.OneOrganiserView,
            "<int:id>/close/": seasons.CloseView,
            "<int:id>/reopen/": seasons.ReopenView,
            "<int:id>/{entrants}/<int:entrant>/withdraw/": seasons.WithdrawView,
            "<int:id>/{entrants}/<int:entrant>/reinstate/": seasons.ReinstateView,
            "<int:id>/rounds/": rounds.RoundsView,
            "<int:id>/rounds/<int:number>/": rounds.RoundView,
            "<int:id>/draft/": rounds.DraftView,
            "<int:id>/draft/publish/": rounds.PublishView,
            "<int:id>/matches/<int:match>/play/": rounds.PlayView,
            "<int:id>/matches/<int:match>/result/": reports.MatchResultView,
            "<int:id>/reports/preview/": reports.ReportPreviewView,
            "<int:id>/reports/<int:report>/": reports.ReportView,
            "<int:id>/reports/<int:report>/confirm/": reports.ConfirmView,
            "<int:id>/reports/<int:report>/dispute/": reports.DisputeView,
            "<int:id>/reports/<int:report>/settle/": reports.SettleView,
            "<int:id>/reports/<int:report>/reverse/": reports.ReverseView,
            "<int:id>/standings/": figures.StandingsView,
            "<int:id>/ledger/": figures.LedgerView,
            "<int:id>/duties/": figures.SeasonDutiesView,
            "<int:id>/win-rates/": figures.WinRatesView,
            "<int:id>/export/<slug:sheet>/<slug:kind>/": figures.SheetView,
        }
    ),
    *routes(
        {
            "solo/": seasons.SoloView,
            "<int:id>/play/": rounds.PlayView,
            "<int:id>/reports/": reports.CampaignReportsView,
        },
        [Season.Kind.CAMPAIGN.value],
    ),
    *routes({"<int:id>/reports/": reports.ReportListView}, [Season.Kind.LEAGUE.value]),
]
