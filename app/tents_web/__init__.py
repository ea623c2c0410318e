"""The page: a browser-free model, shared browser parts, and the screens."""
