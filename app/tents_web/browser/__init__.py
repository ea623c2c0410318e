"""The browser parts that screens share."""
