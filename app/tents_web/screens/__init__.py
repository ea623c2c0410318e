"""One package a screen. A screen never imports another."""
