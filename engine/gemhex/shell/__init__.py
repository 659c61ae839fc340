"""What every game gets: dialogs, dealing, scores, saving and the play screen."""
