"""A round is one asking of a question: picking, dealing, showing and closing it."""
