"""Every sentence that the engine says. Rows and columns count from 1 here."""
