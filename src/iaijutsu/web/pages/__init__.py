"""Pages for people. Each is a real form that works without JavaScript."""
