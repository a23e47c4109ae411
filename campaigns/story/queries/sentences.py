"""The ways in which the chronicle says each thing.

A name may be singular or plural, so every sentence is in the past tense, and none has "was",
"were" or a pronoun for a side. A sentence says only what the ledger holds.
"""

SENTENCES: dict[str, tuple[str, ...]] = {
    # How it ended. `at` is "in" a sector, or "in" the mission.
    "won": (
        "{winners} met {losers} {at}, and came away with the victory.",
        "The fighting {at} ended with {winners} on top and {losers} in retreat.",
        "{losers} went up against {winners} {at}, and lost.",
        "When the noise died down {at}, {winners} had beaten {losers}.",
        "{winners} got the better of {losers} {at}.",
        "{losers} found no way past {winners} {at}.",
        "Victory {at} went to {winners}, at the expense of {losers}.",
    ),
    "won by objective": (
        "{winners} had a job to do {at}, and {losers} could not prevent it.",
        "{winners} kept to the plan {at}, and took the objective from under {losers}.",
        "The objective decided matters {at}: {winners} secured it, and {losers} fell short.",
        "{winners} came for the objective {at}, and got it in spite of {losers}.",
        "{losers} could only watch as {winners} completed the mission {at}.",
    ),
    "drew": (
        "{sides} fought to a standstill {at}.",
        "Nothing separated {sides} {at}, and it ended in a draw.",
        "{sides} clashed {at}, and nobody left with a victory.",
        "The fight between {sides} {at} burned out with nothing decided.",
        "{sides} met {at}, and had to settle for a draw.",
    ),
    "shared": (
        "{winners} shared the victory {at}.",
        "The honours {at} went to {winners} alike.",
    ),
    "left behind": ("{losers} left with nothing.", "That left {losers} empty-handed."),
    "survived": (
        "{winners} faced {horde} {at}, and prevailed.",
        "{winners} held out against {horde} {at}.",
        "Everything that {horde} could send {at} failed to stop {winners}.",
    ),
    "overrun": (
        "{sides} made a stand {at}, and {horde} swept it away.",
        "In the end {horde} proved too much for {sides} {at}.",
    ),
    "walkover": (
        "{sides} waited {at}, but {absent} never came.",
        "{absent} stayed away, and {sides} won without a fight {at}.",
    ),
    "called off": ("The battle of {absent} {at} never took place.",),
    "absent": ("{absent} never arrived.", "Nobody saw any sign of {absent}."),
    # The sector.
    "claimed": (
        "{after} claimed the empty sector.",
        "Nobody had held the sector, and now it belonged to {after}.",
        "{after} moved in and sealed the doors.",
        "The sector, empty until then, went to {after}.",
        "That gave {after} one more sector of the ship.",
    ),
    "taken": (
        "The sector passed from {before} to {after}.",
        "With that, {after} took the sector from {before}.",
        "{before} had held the sector, and now gave it up to {after}.",
        "The map changed: {before} out, {after} in.",
        "The defeat cost {before} the sector, and {after} moved in.",
    ),
    "held": (
        "The sector stayed with {before}.",
        "{before} kept hold of the sector.",
        "On the map, {before} gave no ground.",
        "The sector did not change hands, and remained with {before}.",
    ),
    "unclaimed": (
        "The sector still belonged to nobody.",
        "The sector stayed empty.",
        "No team could claim the ground.",
        "The doors closed again on an unclaimed sector.",
        "The map did not change.",
    ),
    # The dead.
    "deadliest": (
        "{unit} of {force} did the most damage, with {kills}.",
        "No unit killed more than {unit}, who finished with {kills} for {force}.",
        "{unit} led the killing for {force}, and accounted for {enemies}.",
        "For {force}, {unit} cut down {enemies}.",
        "The deadliest work came from {unit} of {force}: {kills}.",
    ),
    "deadliest force": (
        "{force} did the most damage, with {kills}.",
        "{force} cut down {enemies}.",
        "Nobody killed more than {force}, who accounted for {enemies}.",
    ),
    "unscathed": (
        "{winners} did not lose a single model.",
        "{winners} walked out without a loss.",
    ),
    "costly": (
        "Winning had its price: {winners} lost {losses}.",
        "{winners} paid dearly for it, and left {losses} behind.",
        "Most of the dead belonged to {winners}, who lost {losses}.",
        "The victory cost {winners} {losses}.",
    ),
    # The form.
    "upset": (
        "Few saw it coming: {favourite} had {their_wins} beforehand, and {winners} {own_wins}.",
        "The form book said otherwise, since {favourite} had come in {gap} ahead.",
        "It counted as an upset, for {winners} had trailed {favourite} by {gap}.",
    ),
    "streak ended": (
        "So ended a run of {run} for {favourite}.",
        "{favourite} had arrived on a run of {run}, and it stopped there.",
    ),
    "streak": (
        "That made {run} in a row for {winners}.",
        "{winners} had now won {battles} running.",
    ),
    "first win": (
        "After {battles} without one, {winners} finally had a win.",
        "The first win for {winners} came at the {nth} attempt.",
    ),
    # The rivalry.
    "revenge": (
        "{winners} had lost the last meeting of the two, and took revenge in the {nth}: {score}.",
        "Their {nth} meeting repaid the one before, and the rivalry stood at {score}.",
    ),
    "again": (
        "The {nth} meeting of the two went the way of the last, which made it {score}.",
        "{winners} had won the last time too, and the rivalry now stood at {score}.",
    ),
    "rematch": (
        "After a {nth} meeting, the rivalry stood at {score}.",
        "The two had now met {times}, and the score between them read {score}.",
    ),
    # Promotions.
    "promoted": (
        "{force} saw {units} rise to level {level}.",
        "{force} promoted {units} to level {level}.",
        "The battle took {units} of {force} to level {level}.",
        "{units} came out of it at level {level} for {force}.",
    ),
    "more promoted": ("{promotions} followed.",),
}
