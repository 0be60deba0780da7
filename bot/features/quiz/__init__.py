"""/quiz and /topics: a question on demand."""
