"""What every game is made of. It knows no game."""
