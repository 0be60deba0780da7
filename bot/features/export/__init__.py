"""/export: a bank as a file, and the way to the results."""
