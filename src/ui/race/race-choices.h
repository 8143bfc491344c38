#pragma once

#include "ui/shell/place.h"

/* Whom to race: the computer, friends, or the ghost in a pasted challenge. */
#define LLK_TYPE_RACE_CHOICES (llk_race_choices_get_type())
G_DECLARE_FINAL_TYPE(LlkRaceChoices, llk_race_choices, LLK, RACE_CHOICES, LlkPlace)
