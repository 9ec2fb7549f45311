/* A creature at play, for the tests of what is shown of it. */
#pragma once

#include <string.h>

#include "export/export.h"
#include "formats/catalogue.h"
#include "hud/screen.h"
#include "support/suite.h"

typedef struct Subject {
    Creature *creature;
    Player *player;
    Comparison *comparison; /* whose one lane holds them */
} Subject;

/* A built-in creature, facing east. */
Subject subject_create(const char *creature, const char *motion);
Subject subject_of_file(const char *path);
/* Takes the creature over. */
Subject subject_of_creature(Creature *creature);
void subject_destroy(Subject *subject);

/* 80x24, Unicode, with no colour. */
Export subject_export(const Subject *subject);

/* What the export writes; the caller frees it. */
char *output_of(bool (*write)(const Export *, FILE *, Fault *), const Export *export);

/* What a screen shows next at 80x24, in ASCII, with its rows run together. It lasts until the next
 * call. */
const char *screen_text(Screen *screen, const ScreenSettings *settings, Comparison *comparison);

int count_in(const char *text, const char *part);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part), "no \"%s\" in:\n%.3000s", part, text)
