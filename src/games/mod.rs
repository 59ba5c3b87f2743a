//! Probabilities of dice, board games, tennis and the keypad game.
