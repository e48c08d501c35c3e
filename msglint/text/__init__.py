"""Reading text: languages, lexing, words, messages and noise. Nothing here judges English."""
