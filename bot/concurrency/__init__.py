"""Small tools for sharing one event loop fairly."""
