"""Reproduce the figures in docs/. Not shipped."""
