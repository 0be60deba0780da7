"""Connections, dialects, the schema, migrations and backups."""
