"""Readers of containers, such as Word files and HTML."""
