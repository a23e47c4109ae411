"""The routes under `rosters/`. `downloads` has what they share with seasons' exports."""
