"""/match: a live game in a chat."""
