"""The errors that the engine raises. Every message about bad input is fit to show to a player."""


class EngineError(Exception):
    """The base of every error that bad input causes."""


class BadSetup(EngineError):
    """A game cannot begin as requested."""


class BadData(EngineError):
    """A data file is broken. The message names the file, the entry and the fault."""


class IllegalAction(EngineError):
    """An action is malformed, out of turn or against the rules."""


class BrokenLog(EngineError):
    """A stored entry is damaged, misplaced or of an unknown format."""

    def __init__(self, seq: int, fault: str) -> None:
        super().__init__(f"entry {seq}: {fault}")
        self.seq = seq
        self.fault = fault


class Stalled(RuntimeError):
    """The rules ran on without asking anyone. The engine is at fault, and not the input."""
