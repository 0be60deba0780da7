"""What happens unprompted: deadlines, sending, and sharing the work between processes."""
