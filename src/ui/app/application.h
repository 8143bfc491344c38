#pragma once

#include <adwaita.h>

#define LLK_TYPE_APPLICATION (llk_application_get_type())
G_DECLARE_FINAL_TYPE(LlkApplication, llk_application, LLK, APPLICATION, AdwApplication)

LlkApplication *llk_application_new(void);
