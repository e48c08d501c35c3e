"""The rules that judge phrases, and what they share."""
