"""Taps and typed answers on a round, and their verdicts."""
