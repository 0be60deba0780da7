"""People, their accounts and their memberships."""
