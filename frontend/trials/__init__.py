"""The pages of a trial, in which bots play a roster many times to show how often it wins.

One page starts a trial, and another shows its win rates. `campaigns.trials` plays the games in the
background.
"""
