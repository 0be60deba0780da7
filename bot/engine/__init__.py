"""Turns an event into a reply: dispatch, permissions, throttling and batching."""
