"""What the word rules share: a word in its place, slips, and noise."""
