"""/import, /banks and /export: a group's own question banks."""
