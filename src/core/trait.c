#include "core/trait.h"

static const struct {
    const char *name;
    char letter;
} traits[LLK_N_TRAITS] = {
    [LLK_TRAIT_NONE] = {"none", '\0'},
    [LLK_TRAIT_KEY] = {"key", 'k'},
    [LLK_TRAIT_FIRECRACKER] = {"firecracker", 'f'},
    [LLK_TRAIT_ICE] = {"ice", 'i'},
    [LLK_TRAIT_CLOUD] = {"cloud", 'c'},
    [LLK_TRAIT_PADLOCK] = {"padlock", 'p'},
};

const char *llk_trait_name(LlkTrait trait)
{
    return traits[trait].name;
}

char llk_trait_letter(LlkTrait trait)
{
    return traits[trait].letter;
}

LlkTrait llk_trait_parse_letter(char letter)
{
    for (LlkTrait trait = 0; trait < LLK_N_TRAITS; trait++)
        if (traits[trait].letter == g_ascii_tolower(letter))
            return trait;
    return LLK_TRAIT_NONE;
}
