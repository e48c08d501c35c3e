"""Read a text once, and say what each stretch of it is: languages, segments, spans and tokens."""
