"""What can happen in a game, by topic. Class and field names are the stored format."""
