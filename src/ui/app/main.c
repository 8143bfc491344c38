#include "ui/app/application.h"
#include "ui/app/renderer.h"
#include "ui/kit/language.h"

int main(int argc, char **argv)
{
    llk_renderer_choose();
    llk_language_init();

    g_autoptr(LlkApplication) application = llk_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
