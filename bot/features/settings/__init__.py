"""/settings: a group's zone, reveals, banks and roles."""
