"""Imported by the process that each run of msglint is forked from, so that none has to load the tables."""

import gc

import msglint
from msglint.lexicon import automaton, compiled

compiled.fingerprint()
automaton.load()
msglint.check_text('// flush the cahce, and start reblaancing\nlog("dims is empty");', "a.c")
gc.freeze()
