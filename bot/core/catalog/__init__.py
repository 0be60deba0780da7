"""The banks, topics and questions that a chat is offered, and its corrections to them."""
