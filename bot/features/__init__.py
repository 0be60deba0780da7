"""One module per thing that a user does. Importing a module declares its commands and actions."""
