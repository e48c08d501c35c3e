"""Every trick that only shortens a start. docs/speed.md says what each saves."""
