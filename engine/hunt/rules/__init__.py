"""The rules, a file for each topic of the rulebook. Rules read the state and emit events."""
