"""Draws labelled table scenes. Every edition, die and table in them is invented from a seed."""
