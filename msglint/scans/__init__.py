"""The passes over a document. Each finds candidates cheaply, and hands only those to its rules."""

Spans = list[tuple[int, int]] | None  # The offsets to check, or None for the whole document.
