#pragma once

#include <glib.h>

/* What makes a tile special. The numbers are stored, and those from ice on hold their tile. */
typedef enum {
    LLK_TRAIT_NONE,
    LLK_TRAIT_KEY,
    LLK_TRAIT_FIRECRACKER,
    LLK_TRAIT_ICE,
    LLK_TRAIT_CLOUD,
    LLK_TRAIT_PADLOCK,
} LlkTrait;

#define LLK_N_TRAITS (LLK_TRAIT_PADLOCK + 1)

/* A held tile cannot be matched. The moves and the searches both go by this. */
static inline gboolean llk_trait_holds(LlkTrait trait)
{
    return trait >= LLK_TRAIT_ICE;
}

/* Whether it goes when a tile that shares a side with its own is removed. */
static inline gboolean llk_trait_melts(LlkTrait trait)
{
    return trait == LLK_TRAIT_ICE || trait == LLK_TRAIT_CLOUD;
}

/* For how many matches the firecrackers on a board of so many pairs still pay. */
static inline int llk_trait_fuse_length(int pairs)
{
    return MAX(pairs / 3, 4);
}

/* "ice" and so on, as on the command line and in the names of the pictures. */
const char *llk_trait_name(LlkTrait trait);

/* As in board files, where a plain tile has none: '\0'. Parsing takes either case, and gives
 * LLK_TRAIT_NONE for any other character. */
char llk_trait_letter(LlkTrait trait);
LlkTrait llk_trait_parse_letter(char letter);
