"""Open Trivia DB's replies, and the JSON that quiz apps keep."""
