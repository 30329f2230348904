"""Trains the reader's networks and exports them for TensorFlow.js."""

import os

# Each drawer has one core. NumPy reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
