"""For each technique, a function that yields its findings on a reviewed board."""
