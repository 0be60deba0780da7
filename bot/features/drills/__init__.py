"""/schedule and /status: setting up drills, and posting them."""
