"""One game of Tents: its moves, history, clock, help and saving."""
