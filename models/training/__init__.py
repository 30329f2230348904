"""Trains the reader's three networks on the CPU and exports them for TensorFlow.js."""
