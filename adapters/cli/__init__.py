"""The `drillbot` command, and the only place that wires things together."""
