"""The rules, a file to a topic. They read the state and emit events."""
