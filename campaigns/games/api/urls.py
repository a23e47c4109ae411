from django.urls import path

from campaigns.games.api import history, live, lobby, play, real_table, standing_orders, systems

urlpatterns = [
    path("systems/", systems.Systems.as_view(), name="systems"),
    path("games/", lobby.Games.as_view(), name="games"),
    path("games/join/", lobby.Join.as_view(), name="game-join"),
    path("games/import/", history.Import.as_view(), name="game-import"),
    path("games/<int:id>/", play.Position.as_view(), name="game"),
    path("games/<int:id>/actions/", play.Actions.as_view(), name="game-actions"),
    path("games/<int:id>/rolls/", real_table.Rolls.as_view(), name="game-rolls"),
    path("games/<int:id>/corrections/", real_table.Corrections.as_view(), name="game-corrections"),
    path("games/<int:id>/contest/", real_table.Contest.as_view(), name="game-contest"),
    path("games/<int:id>/orders/done/", real_table.OrderDone.as_view(), name="game-order-done"),
    path("games/<int:id>/bot-dice/", real_table.BotDice.as_view(), name="game-bot-dice"),
    path(
        "games/<int:id>/standing-orders/",
        standing_orders.StandingOrders.as_view(),
        name="game-standing-orders",
    ),
    path(
        "games/<int:id>/standing-orders/rehearsal/",
        standing_orders.Rehearse.as_view(),
        name="game-rehearsal",
    ),
    path(
        "games/<int:id>/standing-orders/queue/", standing_orders.Queue.as_view(), name="game-queue"
    ),
    path(
        "games/<int:id>/standing-orders/cancel/",
        standing_orders.Cancel.as_view(),
        name="game-queue-cancel",
    ),
    path("games/<int:id>/hint/", play.Hint.as_view(), name="game-hint"),
    path("games/<int:id>/concede/", play.Concede.as_view(), name="game-concede"),
    path("games/<int:id>/undo/", play.Undo.as_view(), name="game-undo"),
    path("games/<int:id>/undo/answer/", play.AnswerUndo.as_view(), name="game-undo-answer"),
    path("games/<int:id>/seats/<slug:seat>/", play.Handover.as_view(), name="game-seat"),
    path("games/<int:id>/void/", play.Void.as_view(), name="game-void"),
    path("games/<int:id>/void/agree/", play.AgreeToVoid.as_view(), name="game-void-agree"),
    path("games/<int:id>/log/", history.Log.as_view(), name="game-log"),
    path("games/<int:id>/timeline/", history.Timeline.as_view(), name="game-timeline"),
    path("games/<int:id>/proof/", history.Proof.as_view(), name="game-proof"),
    path("games/<int:id>/export/", history.Export.as_view(), name="game-export"),
    path("games/<int:id>/fork/", lobby.Fork.as_view(), name="game-fork"),
    path("games/<int:id>/chat/", live.Chat.as_view(), name="game-chat"),
    path("games/<int:id>/stream/", live.Stream.as_view(), name="game-stream"),
    path("games/<int:id>/changes/", live.Changes.as_view(), name="game-changes"),
    path("games/<int:id>/pulse/", live.Pulse.as_view(), name="game-pulse"),
]
