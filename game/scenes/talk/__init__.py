"""Dialogs, and the panels in which Japanese is read, heard and answered."""
