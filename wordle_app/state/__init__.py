"""The Reflex states. Every public method is an event that any client can send, with anything."""
