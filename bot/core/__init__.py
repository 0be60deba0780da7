"""What features share. A module named `*_store` holds queries."""
