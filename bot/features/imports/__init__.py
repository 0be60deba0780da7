"""/import: reading a file or pasted text, previewing it, and making it one of a group's banks."""
