"""What a player meets between moves: dialogs, notes, sounds and stored data."""
