"""/review and /progress: one person's spaced practice."""
