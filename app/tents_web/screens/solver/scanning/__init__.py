"""Scanning a picture. Nothing here is imported until the user asks for it."""
