"""A drill is a schedule that posts rounds in a chat."""
