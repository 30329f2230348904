"""Run from `models` with: python -m unittest"""
