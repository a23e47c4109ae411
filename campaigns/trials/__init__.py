"""“Test this list”: bots play a roster many times, and its wins are counted."""
