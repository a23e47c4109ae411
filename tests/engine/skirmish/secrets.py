from engine.skirmish import state
from engine.skirmish.events.figures import Revealed
from tests.engine.secrecy import Secrets

SECRETS = Secrets(
    disclosures=(Revealed,),
    can_sample=lambda state, question: True,
    shown_whole={
        state.Activation: "character moves actions begun aimed ambush roamed observed",
        state.Door: "status damage",
        state.Item: "id zone gear",
        state.Roll: "character purpose parts base stress pushed messed_up target phrases",
        state.Settings: "name goal points round_limit exit respawn cards_needed colonists",
    },
)
