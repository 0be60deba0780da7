"""/remind: a daily nudge in private."""
