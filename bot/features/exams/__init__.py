"""/exam: a private, timed mock exam."""
