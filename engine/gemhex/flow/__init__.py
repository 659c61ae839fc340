"""What a player meets between moves: dialogs, input, sounds and stored data."""
