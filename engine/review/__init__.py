"""The review of a game that is over. It knows no game, and asks the system's `Analyst`.

Start at `study`. `survey` reads the log once, for the chances and the choices. `turning_points`
tells dice from decisions, and `inquiry` plays one seat's choices ahead. `findings` has the results.
"""
