"""Dialogs. Each is imported and built when it is opened, to keep the start quick."""
