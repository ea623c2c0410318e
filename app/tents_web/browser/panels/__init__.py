"""Dialogs that any screen may open by name. Each module has `open_panel(app, scope)`."""
