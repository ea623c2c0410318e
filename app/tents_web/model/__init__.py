"""What the page knows and decides. Nothing here imports the browser."""
