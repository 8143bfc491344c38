#pragma once

/* The values of the "race-strength" key, in order. */
#define LLK_N_STRENGTH_CHOICES 4

const char *llk_strength_choice_nick(int choice);
const char *llk_strength_choice_title(int choice); /* translated */
