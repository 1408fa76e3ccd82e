"""The phases that rulesets are composed of. Numbers are parameters; a different flow is a different phase."""
