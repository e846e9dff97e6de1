"""Fourteen Out: rules, deals, the solver and what it can tell a player."""
