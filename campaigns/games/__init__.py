"""Online games: the log, the seats, and the bots' turns."""
