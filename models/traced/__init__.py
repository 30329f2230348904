"""Ordinary dice on ordinary tables, rendered by POV-Ray. They are only for measuring."""
