"""Question cards as pictures and as a PDF, shared by all platforms."""
