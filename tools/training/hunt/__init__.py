"""Makes the weights of The Hunt Begins: `python -m tools.training.hunt duel`, and then `stand`."""

import os

# Each core plays games of its own, so NumPy's threads would only get in their way.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
