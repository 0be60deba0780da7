"""/remind: a daily reminder in private."""
