"""A course: its plan, breaks, weekly recaps and final standings."""
