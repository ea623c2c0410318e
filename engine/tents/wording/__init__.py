"""Every sentence that the engine says, each one whole and translated. Indices count from 1 here."""
