/* Each foot is labelled by where its leg stands in the body, as the gait figures expect. */
#include <stdio.h>
#include <stdlib.h>

#include "mocap/infer/clip_analysis.h"

typedef struct Placed {
    vec3s at;
    ClipLeg leg;
} Placed;

static int front_first(const void *a, const void *b)
{
    float first = ((const Placed *)a)->at.x, second = ((const Placed *)b)->at.x;
    return (first < second) - (first > second);
}

/* Front to back, and left before right in each pair. Legs that all grow from one place are told
 * apart by their feet. */
static void sort_legs(const ClipAnalysis *analysis, Placed *placed)
{
    for (int i = 0; i < analysis->leg_count; i++) {
        const ClipLeg *leg = &analysis->legs[i];
        vec3s top = analysis->stance[leg->branch.top];
        placed[i] = (Placed){glms_vec3_lerp(top, analysis->stance[leg->foot], 0.2F), *leg};
    }
    qsort(placed, (size_t)analysis->leg_count, sizeof *placed, front_first);
    for (int i = 0; i + 1 < analysis->leg_count; i += 2)
        if (placed[i].at.y < placed[i + 1].at.y) {
            Placed right = placed[i];
            placed[i] = placed[i + 1];
            placed[i + 1] = right;
        }
}

typedef struct BarLabel {
    int rank; /* among the sorted legs */
    char label[16];
} BarLabel;

static BarLabel row_of_bars(int row, int count)
{
    static const BarLabel two[] = {{0, "L"}, {1, "R"}};
    static const BarLabel four[] = {{2, "LH"}, {0, "LF"}, {1, "RF"}, {3, "RH"}};
    if (count == 2 || count == 4)
        return count == 2 ? two[row] : four[row];
    bool paired = count % 2 == 0, right = paired && row >= count / 2;
    int number = right ? row - count / 2 : row;
    BarLabel made = {.rank = paired ? 2 * number + right : row};
    snprintf(made.label, sizeof made.label, "%c%d", !paired ? 'F' : right ? 'R' : 'L', number + 1);
    return made;
}

void find_labels(ClipAnalysis *analysis)
{
    Placed placed[FOOT_MAX];
    sort_legs(analysis, placed);
    for (int i = 0; i < analysis->leg_count; i++) {
        BarLabel row = row_of_bars(i, analysis->leg_count);
        analysis->legs[i] = placed[row.rank].leg;
        if (!analysis->legs[i].label)
            analysis->legs[i].label = arena_copy_text(analysis->poses.scratch, row.label);
    }
}
