from engine.hunt.events.cards import CardDiscarded, CardPlayed
from engine.hunt.events.combat import Killed
from engine.hunt.events.figures import DecoyRemoved, Revealed
from engine.hunt.rules.activation import ChooseModel
from tests.engine.secrecy import Secrets

SECRETS = Secrets(
    disclosures=(Revealed, DecoyRemoved, Killed, CardPlayed, CardDiscarded),
    can_sample=lambda state, question: isinstance(question.choice, ChooseModel),
    options={"prompts": "every"},
)
