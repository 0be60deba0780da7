"""Tables, and the queries on them by subject."""
