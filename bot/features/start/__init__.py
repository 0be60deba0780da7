"""/start and /help, and which group a private chat works in."""
