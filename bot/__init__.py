"""The quiz engine. Knows no platform."""
