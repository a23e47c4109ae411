from engine.hunt import state
from engine.hunt.events.cards import CardDiscarded, CardPlayed
from engine.hunt.events.combat import Killed
from engine.hunt.events.figures import DecoyRemoved, Revealed
from engine.hunt.rules.activation import ChooseModel
from tests.engine.secrecy import Secrets

SECRETS = Secrets(
    disclosures=(Revealed, DecoyRemoved, Killed, CardPlayed, CardDiscarded),
    can_sample=lambda state, question: isinstance(question.choice, ChooseModel),
    options={"prompts": "every"},
    shown_whole={
        state.Activation: "figure points moved_before",
        state.Body: "id name team tile turn",
        state.Boost: "source stat amount figure seat one_attack phrases",
        state.Building: "tile_turns vent_turns door_turns seed",
        state.Kit: "id seat squad ref model name faction role base stats weapons skills "
        "squad_name level bonus",
        state.Pile: "name deck discards",
        state.Settings: "scenario name summary points turn_limit cards collapsing spawn_limit "
        "mission_cards building stand phrases",
        state.Stand: "hive waves extra left_open share",
        state.Token: "id name seat objective tile carrier lifted delivered",
        state.Wave: "name up_to normal alternate",
    },
)
