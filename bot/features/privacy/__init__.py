"""/privacy: hiding, exporting and deleting one's data."""
