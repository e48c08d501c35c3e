/* The twin of pure/fits.py: fit the patterns on the tokens of each message. */

#ifndef MSGLINT_FITS_H
#define MSGLINT_FITS_H

#include "segments.h"
#include "words.h"

/* What `Reading.fits` in text/reading.py describes. `wanted` has the groups of patterns for each form. */
PyObject *find_fits(const Segments *segments, Vocabulary *vocabulary, PyObject *joins, const Spans *spans,
                    PyObject *wanted);

#endif
