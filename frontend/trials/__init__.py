"""The pages on which a roster is tested."""
