"""Turns files and folders into checked banks."""
