"""What speaks for an action, in one sentence, for hints and the review.

A reason states a fact of the position, and never a bot's motive, so it holds for any action and any
bot. `surroundings` finds the facts that a seat knows. `moves`, `deeds` and `answers` word them for
moving, for a model's other actions, and for every other question.
"""
