"""The contents of the dialogs. Each module is a separate download."""
