"""The running service: settings, processes and the `theseus` command. Nothing imports this."""
