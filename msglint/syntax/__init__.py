"""Read a file's text: languages, the lexer, messages and directives. Nothing here judges English."""
