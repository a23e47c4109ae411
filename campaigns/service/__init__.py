"""The running service: settings, processes and the `theseus` command. Nothing imports this."""

import os

# The bots multiply small matrices, on which NumPy's threads would only spin. This must come first.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
