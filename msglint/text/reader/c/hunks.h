/* The twin of pure/hunks.py. */

#ifndef MSGLINT_HUNKS_H
#define MSGLINT_HUNKS_H

#include "array.h"

PyObject *new_side(Text hunk);

#endif
