"""Every trick that only shortens a start. docs/speed.md says what each saves."""

# Whether what shortens later starts is written. The command sets it, so that the Python API writes nothing.
may_store = False
