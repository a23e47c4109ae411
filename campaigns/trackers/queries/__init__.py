"""Reading and folding trackers. Nothing here writes."""
