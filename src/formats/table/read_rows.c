/* Each layout's rows, as steps and events. */
#include <errno.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "formats/table/step_table.h"

enum { NAME_SIZE = 2 * CELL_SIZE, REMEMBERED = 16, STRANGERS = 4, ROWS_A_SUBJECT = 4 };

#define NUMBER_MAX 1e15

static const char DIGITS[] = "0123456789";

typedef struct KnownTerm {
    char text[CELL_SIZE];
    Term term;
} KnownTerm;

typedef struct TableReader {
    StepTable *table;
    const Layout *layout;
    const Row *row;
    bool sound;
    int rows;
    const char *trial;
    int trial_changes;
    int skipped, skipped_line; /* rows of other events or of no time, and the first of them */
    int header_feet[COLUMNS_ALIKE];

    /* For a table of frames. */
    bool down[SPELLING_MAX];
    int frames; /* of this trial */
    double time;

    KnownTerm known[REMEMBERED]; /* a table says the same few things a million times */
    int known_count;
} TableReader;

static bool is_one_of(const char *text, const char *const *words)
{
    while (*words && strcasecmp(text, *words) != 0)
        words++;
    return *words;
}

/* How many times the mark parts thousands in a number; 0 if it is anywhere that it could not. */
static int count_groups(const char *cell, char mark)
{
    cell += *cell == '-';
    size_t lead = strspn(cell, DIGITS);
    if (lead == 0 || lead > 3 || *cell == '0')
        return 0;
    int groups = 0;
    for (cell += lead; *cell == mark && strspn(cell + 1, DIGITS) == 3; cell += 4)
        groups++;
    return strchr(cell, mark) ? 0 : groups;
}

/* With a point for its decimal mark, and nothing between its thousands. */
static void copy_plain_number(TableReader *reader, int column, char text[CELL_SIZE])
{
    const char *cell = row_cell(reader->row, column);
    Grouping *grouping = &reader->table->grouping;
    char mark = reader->layout->delimiter == ';' ? '.' : ',';
    int groups = count_groups(cell, mark);
    bool pointed = strchr(cell, mark == ',' ? '.' : ',');
    grouping->pointed |= pointed;
    grouping->refuted |= groups == 0 && (strchr(cell, mark) || strspn(cell, DIGITS) > 3);
    if (groups > 0) {
        const Layout *layout = reader->layout;
        const Term *term = &layout->terms[column];
        bool timed = column != layout->axes[0] && column != layout->axes[1];
        bool fine = term->seconds > 0 ? term->seconds < 1 : reader->table->hints->rate > 0;
        grouping->possible |= groups == 1 && !pointed;
        grouping->fine |= timed && fine;
        grouping->coarse |= timed ? !fine : !(term->metres > 0 && term->metres < 1);
    }
    bool grouped = groups > (pointed || grouping->assumed ? 0 : 1);
    for (; *cell; cell++)
        if (!grouped || *cell != mark)
            *text++ = (char)(*cell == ',' ? '.' : *cell);
    *text = '\0';
}

/* NAN for a cell that is empty, or says so. */
static bool read_number(TableReader *reader, int column, const char *what, double *number)
{
    static const char *const MISSING[] = {"",     "nan",  "na", "n/a", "#n/a",
                                          "null", "none", "-",  NULL};
    const char *cell = row_cell(reader->row, column);
    char text[CELL_SIZE];
    copy_plain_number(reader, column, text);
    *number = NAN;
    return (text_to_number(text, number) && fabs(*number) < NUMBER_MAX) ||
           is_one_of(cell, MISSING) ||
           table_fail(reader->table, reader->row->line, "'%.40s' in column %d, where %s should be",
                      cell, column + 1, what);
}

static bool read_time(TableReader *reader, int column, double *time)
{
    bool sound = read_number(reader, column, "a time (a plain number)", time);
    if (column != NO_COLUMN && reader->layout->terms[column].seconds > 0)
        *time *= reader->layout->terms[column].seconds;
    return sound;
}

static Term term_of(TableReader *reader, const char *text)
{
    for (int i = 0; i < int_min(reader->known_count, REMEMBERED); i++)
        if (!strcmp(reader->known[i].text, text))
            return reader->known[i].term;
    KnownTerm *known = &reader->known[reader->known_count++ % REMEMBERED];
    snprintf(known->text, sizeof known->text, "%s", text);
    return known->term = term_read(text);
}

/* Without the apostrophe that keeps a spreadsheet from taking text for a formula. */
static void join_cells(char name[NAME_SIZE], const Row *row, const Columns *columns)
{
    *name = '\0';
    for (int i = 0; i < columns->count; i++) {
        const char *cell = row_cell(row, columns->at[i]);
        cell += cell[0] == '\'' && cell[1] && strchr("=+-@", cell[1]);
        if (*cell)
            text_append(name, NAME_SIZE, "%s%s", *name ? " " : "", cell);
    }
}

/* The index of its spelling, or -1 and a fault. */
static int spell_foot(TableReader *reader, const char *text)
{
    StepTable *table = reader->table;
    for (int i = 0; i < table->spelling_count; i++)
        if (!strcasecmp(table->spellings[i].text, text))
            return i;
    if (!*text || table->spelling_count == SPELLING_MAX) {
        table_fail(table, reader->row->line,
                   *text ? "more feet than any body has" : "this row names no foot");
        return -1;
    }
    table->spellings[table->spelling_count] =
        (Spelling){arena_copy_text(&table->scratch, text), term_read(text).foot, reader->row->line};
    return table->spelling_count++;
}

static void add_step(TableReader *reader, Footfall step)
{
    if (!isnan(step_time(&step)))
        table_add(reader->table, (TableStep){step, reader->trial, reader->row->line, 0});
}

static void add_event(TableReader *reader, Footfall step, StepEvent event, double time)
{
    step.touchdown = event == EVENT_TOUCHDOWN ? time : NAN;
    step.liftoff = event == EVENT_LIFTOFF ? time : NAN;
    add_step(reader, step);
}

static bool read_footprint(TableReader *reader, Footfall *step)
{
    double *coordinates[] = {&step->x, &step->y};
    for (int axis = 0; axis < 2; axis++) {
        int column = reader->layout->axes[axis];
        if (!read_number(reader, column, "a position", coordinates[axis]))
            return false;
        float told = reader->table->hints->unit;
        double stated = column == NO_COLUMN ? 0 : reader->layout->terms[column].metres;
        *coordinates[axis] *= told > 0 ? told : stated > 0 ? stated : 1;
    }
    if (reader->layout->axes[1] == NO_COLUMN && !isnan(step->x))
        step->y = 0;
    if (isnan(step->x + step->y))
        step->x = step->y = NAN;
    return true;
}

static void skip_row(TableReader *reader)
{
    reader->skipped_line = reader->skipped++ ? reader->skipped_line : reader->row->line;
}

static bool read_step(TableReader *reader)
{
    const Layout *layout = reader->layout;
    Footfall step;
    bool lasts = layout->liftoff == NO_COLUMN;
    if (!read_time(reader, layout->touchdown, &step.touchdown) ||
        !read_time(reader, lasts ? layout->duration : layout->liftoff, &step.liftoff) ||
        !read_footprint(reader, &step))
        return false;
    step.liftoff += lasts ? step.touchdown : 0;
    char foot[NAME_SIZE];
    join_cells(foot, reader->row, &layout->feet);
    if (isnan(step_time(&step))) {
        if (term_of(reader, foot).foot.side)
            skip_row(reader);
        return true;
    }
    step.foot = spell_foot(reader, foot);
    add_step(reader, step);
    return step.foot >= 0;
}

static StepEvent event_named(Term term, const char *text)
{
    if (!strcasecmp(text, "swing"))
        return EVENT_LIFTOFF;
    if (term.strange)
        return EVENT_NONE;
    return !term.event && term.topics & TOPIC_STANCE && !term.foot.rank ? EVENT_TOUCHDOWN
                                                                        : term.event;
}

/* The foot may be in the event's name, as in LHS. */
static bool read_event(TableReader *reader)
{
    const Layout *layout = reader->layout;
    StepEvent event = EVENT_NONE;
    const char *name = "";
    for (int i = 0; i < layout->events.count && !event; i++) {
        name = row_cell(reader->row, layout->events.at[i]);
        event = event_named(term_of(reader, name), name);
    }
    double time = NAN;
    if (event && !read_time(reader, layout->time, &time))
        return false;
    if (isnan(time)) {
        skip_row(reader);
        return true;
    }
    char foot[NAME_SIZE];
    join_cells(foot, reader->row, &layout->feet);
    Footfall step = {.foot = spell_foot(reader, *foot ? foot : name)};
    if (step.foot < 0 || !read_footprint(reader, &step))
        return false;
    add_event(reader, step, event, time);
    return true;
}

static bool read_lists(TableReader *reader)
{
    const Columns *columns = &reader->layout->of_feet;
    for (int i = 0; i < columns->count; i++) {
        double time;
        if (!read_time(reader, columns->at[i], &time))
            return false;
        add_event(reader, (Footfall){.foot = reader->header_feet[i], .x = NAN, .y = NAN},
                  reader->layout->terms[columns->at[i]].event, time);
    }
    return true;
}

static bool read_contact(TableReader *reader, int column, bool *down)
{
    static const char *const DOWN[] = {"1", "true", "yes", "stance", "x", NULL};
    static const char *const UP[] = {"0", "", "false", "no", "swing", NULL};
    const char *cell = row_cell(reader->row, column);
    double value = is_one_of(cell, DOWN) ? 1 : is_one_of(cell, UP) ? 0 : NAN;
    if (isnan(value))
        read_number(reader, column, "", &value);
    *down |= value == 1;
    return value == 0 || value == 1 ||
           table_fail(reader->table, reader->row->line,
                      "'%.40s' in column %d, where 1 (down) or 0 (up) should be", cell, column + 1);
}

/* A foot that is down in the first frame has no touchdown. */
static bool read_frame(TableReader *reader)
{
    StepTable *table = reader->table;
    const Layout *layout = reader->layout;
    double time = reader->frames;
    if (layout->time != NO_COLUMN && !read_time(reader, layout->time, &time))
        return false;
    if (isnan(time) || (reader->frames && time <= reader->time)) {
        table->mixed = !isnan(time);
        return table_fail(table, reader->row->line, "this frame's time %s",
                          isnan(time) ? "is missing" : "is not later than the one before");
    }
    bool down[SPELLING_MAX] = {0};
    for (int i = 0; i < layout->of_feet.count; i++)
        if (!read_contact(reader, layout->of_feet.at[i], &down[reader->header_feet[i]]))
            return false;
    for (int foot = 0; foot < table->spelling_count; foot++)
        if (reader->frames && down[foot] != reader->down[foot])
            add_event(reader, (Footfall){.foot = foot, .x = NAN, .y = NAN},
                      down[foot] ? EVENT_TOUCHDOWN : EVENT_LIFTOFF, time);
    if (reader->frames == 1)
        table->frame_time = time - reader->time;
    memcpy(reader->down, down, sizeof down);
    reader->time = time;
    reader->frames++;
    return true;
}

/* Columns for the heel and the toe of one foot are one foot. */
static void take_header_feet(TableReader *reader)
{
    const Layout *layout = reader->layout;
    for (int i = 0; i < layout->of_feet.count; i++) {
        FootPlace place = layout->terms[layout->of_feet.at[i]].foot;
        const Spelling *spellings = reader->table->spellings;
        int foot = 0;
        while (foot < reader->table->spelling_count && (spellings[foot].place.side != place.side ||
                                                        spellings[foot].place.rank != place.rank))
            foot++;
        if (foot == reader->table->spelling_count)
            spell_foot(reader, reader->row->cells[layout->of_feet.at[i]]);
        reader->header_feet[i] = foot;
    }
}

/* A name that is given once holds for the rows below it, as merged cells are saved. */
static void follow_trial(TableReader *reader)
{
    char name[NAME_SIZE];
    join_cells(name, reader->row, &reader->layout->trials);
    if (*name && strcmp(text_clean(name), reader->trial) != 0) {
        reader->trial = arena_copy_text(&reader->table->scratch, name);
        reader->frames = 0;
        reader->trial_changes++;
    }
}

static void note_strangers(TableReader *reader)
{
    Columns *strangers = &reader->table->strangers;
    for (int i = 0; i < reader->layout->width && strangers->count < STRANGERS; i++) {
        const char *cell = row_cell(reader->row, i);
        if (reader->layout->terms[i].strange && *cell && !strchr("0123456789.,-+", *cell))
            strangers->at[strangers->count++] = i;
    }
}

static void adopt_stranger(StepTable *table, const Row *header)
{
    Columns *trials = &table->layout.trials;
    if (table->stranger == NO_COLUMN || trials->count == COLUMNS_ALIKE)
        return;
    int place = trials->count++;
    for (; place > 0 && trials->at[place - 1] > table->stranger; place--)
        trials->at[place] = trials->at[place - 1];
    trials->at[place] = table->stranger;
    doubt(&table->doubts, "the column '%.40s' is taken to name subjects (head it Subject if so)",
          row_cell(header, table->stranger));
}

/* Files that were joined end to end repeat their header. */
static bool repeats_header(TableReader *reader)
{
    const Layout *layout = reader->layout;
    const char *cell = row_cell(reader->row, layout->touchdown);
    return layout->kind == LAYOUT_STEPS && *cell > '9' &&
           term_of(reader, cell).event == EVENT_TOUCHDOWN;
}

/* Under the header there may be a row of units, such as "s" or "-", with no time in it. */
static bool gives_units(const TableReader *reader)
{
    const Layout *layout = reader->layout;
    bool timed = layout->kind != LAYOUT_FRAMES || layout->time != NO_COLUMN;
    for (int i = 0; i < reader->row->count; i++)
        if (strpbrk(reader->row->cells[i], DIGITS) || term_read(reader->row->cells[i]).foot.side)
            return false;
    return timed;
}

static bool read_cells(TableReader *reader)
{
    static bool (*const READERS[])(TableReader *) = {[LAYOUT_STEPS] = read_step,
                                                     [LAYOUT_EVENTS] = read_event,
                                                     [LAYOUT_LISTS] = read_lists,
                                                     [LAYOUT_FRAMES] = read_frame};
    const Layout *layout = reader->layout;
    const Row *row = reader->row;
    if (++reader->rows > TABLE_MAX_ROWS)
        return table_fail(reader->table, row->line, "more than the limit of 1,000,000 rows");
    if (layout->delimiter == ',' && layout->kind != LAYOUT_EVENTS && *row_cell(row, layout->width))
        return table_fail(reader->table, row->line,
                          "this row has %d cells, and the header %d (a decimal comma needs "
                          "quotes, or semicolons between the cells)",
                          row->count, layout->width);
    if (repeats_header(reader) || (reader->rows == 1 && gives_units(reader)))
        return true;
    if (!reader->table->count && !reader->table->strangers.count)
        note_strangers(reader);
    follow_trial(reader);
    return READERS[layout->kind](reader);
}

static bool read_row(void *context, const Row *row)
{
    TableReader *reader = context;
    reader->row = row;
    if (row->line == reader->layout->line) {
        take_header_feet(reader);
        adopt_stranger(reader->table, row);
    } else if (row->line > reader->layout->line) {
        reader->sound = read_cells(reader);
    }
    return reader->sound;
}

static bool refuse_header(StepTable *table, FILE *stream)
{
    rewind(stream);
    char head[4] = "";
    if (fread(head, 1, sizeof head, stream) == 0)
        return table_fail(table, 1, "the file is empty");
    if (is_workbook(head))
        return table_fail(table, 1, "this is a workbook; save it as CSV");
    if (table->layout.lacking)
        return table_fail(table, table->layout.line, "no column gives %s", table->layout.lacking);
    return table_fail(table, 1,
                      "no header of a footfall table: name the columns foot, touchdown and "
                      "liftoff; or foot, event and time; or one for each foot, as LF, RF, LH, RH");
}

bool table_read_rows(StepTable *table, FILE *stream)
{
    if (fseek(stream, 0, SEEK_END) == 0 && ftell(stream) > TABLE_MAX_BYTES)
        return table_fail(table, 0, "larger than the limit of 1 GiB for a table");
    layout_find(&table->layout, stream);
    if (!table->layout.kind && !ferror(stream))
        return refuse_header(table, stream);
    TableReader reader = {table, &table->layout, .sound = true, .trial = ""};
    int open_quote = table->layout.kind ? rows_visit(stream, TABLE_MAX_BYTES,
                                                     table->layout.delimiter, read_row, &reader)
                                        : 0;
    if (ferror(stream))
        return table_fail(table, 0, "cannot read: %s", strerror(errno));
    if (open_quote)
        return table_fail(table, open_quote, "a quote is opened here and never closed");
    if (reader.sound && !table->count)
        return table_fail(table, reader.skipped ? reader.skipped_line : table->layout.line,
                          "no row gives a touchdown or a lift-off%s",
                          reader.skipped ? " (such as Foot Strike and Foot Off, or IC and TC)"
                                         : "");
    /* Remarks change from row to row, and a subject's rows come together. */
    if (table->stranger != NO_COLUMN && reader.trial_changes > reader.rows / ROWS_A_SUBJECT)
        return table_fail(table, 0, "column %d names no subjects", table->stranger + 1);
    if (reader.skipped)
        doubt(&table->doubts, "%d row%s left out for giving no touchdown or lift-off, from line %d",
              reader.skipped, reader.skipped > 1 ? "s" : "", reader.skipped_line);
    return reader.sound;
}
