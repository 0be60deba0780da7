"""The ways in and out of the engine. They decide nothing."""
