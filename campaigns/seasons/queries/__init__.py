"""Reading seasons. Nothing here writes.

Most functions take a loaded `SeasonState` and fold its ledger into forces, standings, duties or
sentences. A preview calls the same checks and folds as the operation that it previews.
"""
