"""Readers of formats that have a specification."""
