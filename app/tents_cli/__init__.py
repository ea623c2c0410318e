"""The `tents` command, and the steps of the site build."""
