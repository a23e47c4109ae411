from django.urls import path

from campaigns.seasons.api import challenges, consents, entrants, figures, reports, rounds, seasons
from campaigns.seasons.api.base import routes
from campaigns.seasons.models import Season

ENTRANT = "<int:id>/{entrants}/<int:entrant>/"

urlpatterns = [
    path("invitations/<slug:token>/", entrants.InvitationView.as_view()),
    path("guests/<slug:token>/", entrants.GuestView.as_view()),
    path("guests/<slug:token>/claim/", entrants.ClaimView.as_view()),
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
            "<int:id>/{entrants}/": entrants.EntrantsView,
            ENTRANT: entrants.EntrantView,
            ENTRANT + "export/<slug:kind>/": entrants.ExportView,
            ENTRANT + "roster/": entrants.RefitView,
            ENTRANT + "points/": entrants.PointsView,
            ENTRANT + "guest-link/": entrants.GuestLinkView,
            ENTRANT + "withdraw/": entrants.WithdrawView,
            ENTRANT + "reinstate/": entrants.ReinstateView,
            "<int:id>/restore/": seasons.RestoreView,
            ENTRANT + "away/": entrants.AwayView,
            ENTRANT + "opponents/": challenges.OpponentsView,
            "<int:id>/challenges/": challenges.ChallengesView,
            "<int:id>/challenges/<int:challenge>/accept/": challenges.AcceptChallengeView,
            "<int:id>/challenges/<int:challenge>/decline/": challenges.DeclineChallengeView,
            "<int:id>/matches/<int:match>/postpone/": rounds.PostponeView,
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
            "<int:id>/reports/<int:report>/ask/": reports.ReversalRequestView,
            "<int:id>/rounds/<int:number>/again/": reports.PairAgainView,
            "<int:id>/rated/": consents.RatedView,
            ENTRANT + "accept/": consents.AcceptView,
            ENTRANT + "decline/": consents.DeclineView,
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
            ENTRANT + "upgrade/": entrants.UpgradeView,
            ENTRANT + "approve/": entrants.ApproveView,
            ENTRANT + "adjust/": entrants.AdjustView,
            "<int:id>/play/": rounds.PlayView,
            "<int:id>/reports/": reports.CampaignReportsView,
        },
        [Season.Kind.CAMPAIGN.value],
    ),
    *routes({"<int:id>/reports/": reports.LeagueReportsView}, [Season.Kind.LEAGUE.value]),
]
