"""The roles of text, from what only people read to what is not the project's at all."""

Role = int

PROSE = 0  # A comment, a docstring, a paragraph.
MESSAGE = 1  # What a log, raise, assert, print or help call shows; text on a page; a catalogue's English.
PINNED = 2  # Prose that something else depends on: a heading, a table's widths, a quotation.
OTHER_STRING = 3  # A sentence in a variable or a table.
TRANSLATION_KEY = 4  # A sentence by which a program finds its translation.
DATA = 5  # A key, a path, a command; what is compared or matched; a test's title, input or expected value.
SAMPLE = 6  # Names, directives, doctests, code samples, links and front matter.
NOT_OURS = 7  # Licences, copyright lines, quotations marked sic, citations.
