/* Plays every level with the simulated player and prints the curve. With --write, also puts the
 * times that the rule gives into the level files. */

#include <stdlib.h>

#include "curve.h"

#define DEALS 400

/* Replaces the number that follows the first match of `prefix`, a regular expression. */
static gboolean write_number(const char *path, const char *prefix, int number, GError **error)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error))
        return FALSE;

    g_autofree char *pattern = g_strconcat(prefix, "\\K[0-9]+", NULL);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT, error);
    if (regex == NULL)
        return FALSE;
    if (!g_regex_match(regex, text, G_REGEX_MATCH_DEFAULT, NULL)) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s: no number after %s", path,
                    prefix);
        return FALSE;
    }

    g_autofree char *digits = g_strdup_printf("%d", number);
    g_autofree char *changed =
        g_regex_replace_literal(regex, text, -1, 0, digits, G_REGEX_MATCH_DEFAULT, error);
    return changed != NULL && g_file_set_contents(path, changed, -1, error);
}

static gboolean write_times(const char *folder, const char *id, Times times, GError **error)
{
    g_autofree char *layout = g_strdup_printf("%s/%s.llk", folder, id);
    g_autofree char *index = g_build_filename(folder, "journey.ini", NULL);
    g_autofree char *two = g_strdup_printf("^\\[Level %s\\](?s:.*?)^TwoStars=", id);
    g_autofree char *three = g_strdup_printf("^\\[Level %s\\](?s:.*?)^ThreeStars=", id);
    return write_number(layout, "^time: *", times.limit, error) &&
           write_number(index, two, times.two_stars, error) &&
           write_number(index, three, times.three_stars, error);
}

static void print_heading(void)
{
    g_autoptr(Sample) classic = sample_new_classic(DEALS);
    g_print("A simulation, %d deals a board. Times are seconds; i marks an introduction, and !\n"
            "a level whose files hold other times than these.\n"
            "Classic 7x12, 20 types: median %.0f, 10th to 90th percentile %.0f to %.0f.\n\n",
            DEALS, sample_percentile(classic, 50), sample_percentile(classic, 10),
            sample_percentile(classic, 90));
    g_print("%35s%-37s%-18s%-23s%s\n", "", "ordinary player", "times by the rule", "wins, %",
            "three stars, %");
    g_print("%-21s tiles types  median  p90 shuffles drop,%% earned   limit  two three "
            "relaxed ordinary quick ordinary quick\n",
            "level");
}

static void print_level(const LlkLevel *level, const Sample *sample, Times times)
{
    gboolean current = times.limit == level->time_limit &&
                       times.two_stars == level->two_star_seconds &&
                       times.three_stars == level->three_star_seconds;
    g_print("%2d %-18s %5d %5d %7.0f %4.0f %8.1f %6.0f %6.0f %7d %4d %5d %7.0f %8.0f %5.0f %8.0f "
            "%5.0f%s%s\n",
            level->number, level->id, llk_position_count_tiles(&level->layout), level->types,
            sample_percentile(sample, 50), sample_percentile(sample, 90), sample->mean_shuffles,
            100 * sample->share_dropping_traits, sample->mean_seconds_earned, times.limit,
            times.two_stars, times.three_stars,
            100 * sample_share_within(sample, PACE_RELAXED, times.limit),
            100 * sample_share_within(sample, PACE_ORDINARY, times.limit),
            100 * sample_share_within(sample, PACE_QUICK, times.limit),
            100 * sample_share_within(sample, PACE_ORDINARY, times.three_stars),
            100 * sample_share_within(sample, PACE_QUICK, times.three_stars),
            curve_is_introduction(level) ? " i" : "", current ? "" : " !");
}

int main(int argc, char **argv)
{
    const char *folder = argc == 3 && g_str_equal(argv[1], "--write") ? argv[2] : NULL;
    if (argc > 1 && folder == NULL) {
        g_printerr("Usage: simulate [--write LEVELS_FOLDER]\n");
        return 2;
    }

    print_heading();
    for (int number = 1; number <= llk_levels_count(); number++) {
        g_autoptr(GError) error = NULL;
        const LlkLevel *level = llk_levels_get(number);
        g_autoptr(Sample) sample = sample_new(&level->layout, level->types, DEALS);
        Times times = curve_times(level, sample);
        print_level(level, sample, times);
        if (folder != NULL && !write_times(folder, level->id, times, &error)) {
            g_printerr("%s\n", error->message);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
