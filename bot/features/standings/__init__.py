"""/leaderboard and /streak."""
