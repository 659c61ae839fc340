"""Games from outside Gemhex, each in one folder. docs/own-game.md describes them."""
