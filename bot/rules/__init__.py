"""The rules, as pure functions: values in, a value out."""
