from engine.skirmish.events.figures import Revealed
from tests.engine.secrecy import Secrets

SECRETS = Secrets(disclosures=(Revealed,), can_sample=lambda state, question: True)
