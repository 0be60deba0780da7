"""What is asked: questions, topics and their files. Knows no chat and no database."""
