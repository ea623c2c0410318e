"""Lessons on the techniques: their words, their positions, and the judging of practice."""
