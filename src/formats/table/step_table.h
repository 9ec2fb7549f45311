/* A footfall table on its way from rows to steps. The functions are listed in the order in which
 * they are called. */
#pragma once

#include <string.h>

#include "base/memory.h"
#include "formats/table/layout.h"
#include "mocap/doubts.h"
#include "mocap/hints.h"
#include "motion/footfalls.h"

enum { TABLE_MAX_ROWS = 1000000, TABLE_MAX_BYTES = 1 << 30 };
enum { SPELLING_MAX = 4 * FOOT_MAX };

/* A step, or with NAN for one of its times, an event. */
typedef struct TableStep {
    Footfall step; /* its foot is a spelling until there is a body */
    const char *trial;
    int line, trial_line; /* the latter is the first of its trial */
} TableStep;

/* One way in which the table writes a foot. */
typedef struct Spelling {
    const char *text;
    FootPlace place;
    int line; /* the first */
} Spelling;

/* Whether "2,620" is in thousands, or between semicolons "2.620". A cell cannot say, but its table
 * can. */
typedef struct Grouping {
    bool assumed;  /* in this reading */
    bool possible; /* some cell is like that */
    bool fine;     /* such a cell is a time in milliseconds or frames */
    bool coarse;   /* such a cell is in seconds or metres, which often have three decimals */
    bool pointed;  /* some cell has the other mark for its decimal point */
    bool refuted;  /* some cell has that mark where it cannot part thousands, or lacks it where it
                      should */
} Grouping;

typedef struct StepTable {
    const char *file;
    const ClipHints *hints;
    Fault *fault;
    Doubts doubts;
    Arena scratch;

    Layout layout;
    TableStep *steps; /* the caller frees them */
    int count, capacity;
    Spelling spellings[SPELLING_MAX];
    int spelling_count;
    double frame_time; /* 0 unless the table has frames */

    Columns strangers; /* of text, under unknown headings, as "Horse": they may name subjects */
    int stranger;      /* the one that is taken to, or NO_COLUMN */
    bool mixed;        /* it failed as a table would whose trials were not told apart */

    Grouping grouping;
} StepTable;

/* By its first four bytes: a zip archive, as .xlsx and .ods are, or the container of .xls. */
static inline bool is_workbook(const char *head)
{
    return !memcmp(head, "PK\3\4", 4) || !memcmp(head, "\xD0\xCF\x11\xE0", 4);
}

/* Takes a step or events from each row, in the table's own unit of time. */
bool table_read_rows(StepTable *table, FILE *stream);
/* Keeps the trial that is asked for, and puts the trials in the file's order. */
bool table_choose_trials(StepTable *table);
/* Given the body's feet, makes steps of the events, in seconds, in order of trial and touchdown. */
bool table_pair_events(StepTable *table);

/* Doubts the rows that are possible, but look like slips. */
void table_find_slips(StepTable *table);

void table_add(StepTable *table, TableStep step);
/* A FAULT_INPUT that names the file, and the line unless it is 0. */
bool table_fail(StepTable *table, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Its touchdown, or failing that its lift-off. */
static inline double step_time(const Footfall *step)
{
    return isnan(step->touchdown) ? step->liftoff : step->touchdown;
}
