"""What speaks for an action, in one sentence, for hints and reviews.

Every sentence states a fact of the position or of the rules, and never that an action is best.
`answers` is the way in. It hands moves to `moves` and other deeds to `deeds`.
"""
