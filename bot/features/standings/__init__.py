"""/leaderboard and /streak: where people stand in their group."""
