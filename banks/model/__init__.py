"""Questions, topics and banks, as every other part takes them."""
