"""The referee. It knows no ruleset by name, and never rolls a die, reads a clock or does I/O."""
