from engine.cardgame import state
from engine.cardgame.events.cards import CardMoved, HandShown, NothingFound
from engine.cardgame.events.figures import DecoyRemoved, Revealed
from engine.cardgame.rules.manual import AdjustmentProposed, ManualShown
from engine.cardgame.rules.reactions import React
from engine.cardgame.rules.turn import Act
from tests.engine.secrecy import Secrets

SECRETS = Secrets(
    disclosures=(
        CardMoved,
        HandShown,
        NothingFound,
        DecoyRemoved,
        Revealed,
        ManualShown,
        AdjustmentProposed,
    ),
    can_sample=lambda state, question: isinstance(question.choice, Act | React),
    options={"prompts": "every"},
    shown_whole={
        state.Attack: "attacker target mode item weapon hit roll result card further rider aim",
        state.Settings: "terms base turn_limit prompts selection young_queen random_centre "
        "difficulty",
    },
)
