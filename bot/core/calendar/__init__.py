"""Dates, time zones, terms and plans, and the days on which an answer is due."""
