"""The opt-in rules that judge a whole log, raise or assert call, and what they share."""
