#pragma once

#include <glib.h>

#define LLK_N_PIECES 3

typedef struct {
    double time;  /* in seconds */
    int pitch;    /* a MIDI note number */
    double force; /* from 0 to 1 */
    int pressed;  /* it starts this many semitones lower, and is bent up */
    gboolean vibrato;
} LlkNote;

/* A piece's LlkNotes in order of time, and the seconds after which it starts again. */
GArray *llk_piece_read(int piece, double *duration);
