"""What the phrase rules share: tokens, parts of speech, patterns, subjects and repairs."""
