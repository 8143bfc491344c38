#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "reading.h"

/* Takes the place of the C library's, as on a system with no conversion modules. */
iconv_t iconv_open(const char *tocode, const char *fromcode)
{
    errno = EINVAL;
    return (iconv_t)-1;
}

static void test_gb18030_is_refused_by_name(void)
{
    const char *bytes = "title: \xB5\xDA\xD2\xBB\xB9\xD8\n1 1\n";
    g_autoptr(GError) error = NULL;

    g_assert_null(read_checked(bytes, strlen(bytes), &error));
    g_assert_cmpstr(error->message, ==,
                    "The file seems to be in the GB18030 encoding, which this system cannot "
                    "convert. Save it again as UTF-8.");
}

static void test_utf8_needs_none(void)
{
    g_autoptr(LlkBoardFile) file = read_text("title: 第一关\n1 1\n");

    g_assert_cmpstr(file->title, ==, "第一关");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/board-file/no-converter/gb18030", test_gb18030_is_refused_by_name);
    g_test_add_func("/board-file/no-converter/utf8", test_utf8_needs_none);
    return g_test_run();
}
