"""Messages that wait to be sent, and typed replies that are waited for."""
