"""The rules that find a misspelt word, and what they share."""
