"""The bot of Skirmish, which works from its seat's view and never sees the state.

`tactical` scores every legal action. It takes each character's goal from `errands`, the distance to
it from `routes`, and the value of an attack from `worth`.
"""
