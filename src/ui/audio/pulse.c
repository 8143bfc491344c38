#include "ui/audio/pulse.h"

gpointer llk_pulse_load(void)
{
    static gpointer library;

    if (library == NULL)
        library = llk_library_load("libpulse-mainloop-glib.so.0", NULL);
    return library;
}
