"""Puts a `View` into words. Everything here is plain text; whoever shows it escapes it."""
