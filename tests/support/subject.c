#include "support/subject.h"

/* With no motion named, it plays the first. */
static Subject subject_playing(Creature *creature, int entry, const char *motion)
{
    Subject subject = {.creature = creature};
    const Motion *found =
        motion ? creature_find_motion(subject.creature, motion) : subject.creature->motions;
    ck_assert_ptr_nonnull(found);
    Cue cue = cue_for(found, 0);
    subject.player = player_create(subject.creature, &cue);
    subject.comparison = comparison_create(SYNC_PHASE);
    comparison_put(subject.comparison, 0, (Lane){subject.creature, subject.player, .entry = entry});
    return subject;
}

/* Closes the catalogue. */
static Subject subject_from(Catalogue *catalogue, int entry, const char *motion)
{
    Fault fault = {0};
    ck_assert_int_ge(entry, 0);
    Creature *creature = catalogue_load(catalogue, entry, &fault);
    catalogue_close(catalogue);
    ck_assert_msg(creature, "%s", fault.text);
    return subject_playing(creature, entry, motion);
}

Subject subject_of_creature(Creature *creature)
{
    return subject_playing(creature, 0, NULL);
}

Subject subject_create(const char *creature, const char *motion)
{
    Catalogue *catalogue = catalogue_open();
    return subject_from(catalogue, catalogue_find(catalogue, creature, &(Fault){0}), motion);
}

Subject subject_of_file(const char *path)
{
    Catalogue *catalogue = catalogue_open();
    return subject_from(catalogue, catalogue_add_file(catalogue, path, &(ClipHints){0}), NULL);
}

void subject_destroy(Subject *subject)
{
    comparison_destroy(subject->comparison);
}

Export subject_export(const Subject *subject)
{
    return (Export){
        .comparison = subject->comparison,
        .player = subject->player,
        .settings = {.look = {.elevation = view_elevation(subject->creature->view), .zoom = 1},
                     .frames = 24},
        .cols = 80,
        .rows = 24,
        .charset = CHARSET_UNICODE,
    };
}

char *output_of(bool (*write)(const Export *, FILE *, Fault *), const Export *export)
{
    char *text = NULL;
    size_t size = 0;
    Fault fault = {0};
    FILE *out = open_memstream(&text, &size);
    ck_assert_msg(write(export, out, &fault), "%s", fault.text);
    fclose(out);
    return text;
}

int count_in(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}

const char *screen_text(Screen *screen, const ScreenSettings *settings, Comparison *comparison)
{
    static char text[80 * 24 + 1];
    Grid grid = grid_create(80, 24, CHARSET_ASCII, PALETTE_NONE);
    screen_draw(screen, settings, comparison, &grid, (Rect){0, 0, grid.cols, grid.rows});
    for (int i = 0; i < grid.cols * grid.rows; i++)
        text[i] = (char)grid.cells[i].glyph;
    grid_destroy(&grid);
    return text;
}
