#pragma once

#include "ui/audio/pieces.h"

#define LLK_SAMPLE_RATE 44100

/* Plucked strings like a guzheng's, in a small room. */
typedef struct LlkZither LlkZither;

LlkZither *llk_zither_new(void);
void llk_zither_free(LlkZither *zither);

/* Sounds a note now, whatever its time. Its pitch is from 36 to 96. */
void llk_zither_pluck(LlkZither *zither, const LlkNote *note);

/* The next sample. The pieces keep it between -1 and 1. */
double llk_zither_next(LlkZither *zither);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkZither, llk_zither_free)
