#include "core/random.h"

guint64 llk_random_next(LlkRandom *random)
{
    random->state += G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);

    guint64 bits = random->state;
    bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

int llk_random_below(LlkRandom *random, int bound)
{
    g_return_val_if_fail(bound > 0, 0);

    return (int)(((llk_random_next(random) >> 32) * (guint64)bound) >> 32);
}
