"""The log of answers, and the points, streaks and memories that are derived from it."""
