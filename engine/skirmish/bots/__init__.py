"""The bots of Skirmish, which work from their seat's view and never see the state.

`tactical` scores every legal action. It takes each character's goal from `errands`, the distance to
it from `routes`, and the value of an attack from `worth`. `seasoned` betters those scores, with
goals from `plans`, and `search` plays its best few options ahead with the `analyst`. That takes a
game up by `resuming`, and judges where it leads by `chance`, from `features`.
"""
