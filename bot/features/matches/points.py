"""What an answer earns on a match's own podium."""

from datetime import timedelta

SURE_POINTS = SPEED_POINTS = 50


def match_points(time_left: timedelta, allowed: timedelta) -> int:
    """Return what a right answer earns."""
    return SURE_POINTS + round(SPEED_POINTS * min(max(time_left / allowed, 0), 1))
