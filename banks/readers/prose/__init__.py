"""Questions as people type them: plain text, Markdown, and the text of a Word file."""
