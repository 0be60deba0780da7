"""What adapters and features both see: events, views, buttons, ports and errors."""
