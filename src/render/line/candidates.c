/* A crossing crosses its row, turns back, or bows out to one side. Each candidate of it costs the
 * square of how far it strays, in columns, and more if its slope is wrong. */
#include "render/line/candidates.h"

/* No join makes up for a candidate that strays this much more than another. */
static const float HOPELESS = 0.45F;
static const float GENTLE_SLOPE = 2.4F; /* columns to a row */
static const float POINTED = 1.6F;      /* the widest turn, in columns, that comes to a point */

static float squared(float value)
{
    return value * value;
}

static inline void offer(FitStep *step, Candidate candidate)
{
    if (!candidate.first || candidate.cost > step->least + HOPELESS)
        return;
    step->least = glm_min(step->least, candidate.cost);
    step->candidates[step->count++] = candidate;
}

static inline void offer_one(FitStep *step, uint16_t glyph, int col, int in, int out, float cost)
{
    offer(step, (Candidate){col, col, glyph, glyph, 2 * col + in, 2 * col + out, cost, 0});
}

static uint16_t end_glyph(const Alphabet *alphabet, const CrossingEnd *end, bool rightwards)
{
    return end->edge == EDGE_NONE ? alphabet->level : alphabet->corners[end->edge][rightwards];
}

/* Level glyphs, with a corner at each end that leaves the row. */
static void offer_run(FitStep *step, const Alphabet *alphabet, int first, int last, float cost)
{
    const RowCrossing *crossing = &step->crossing;
    offer(step, (Candidate){first, last, end_glyph(alphabet, &crossing->in, last > first),
                            end_glyph(alphabet, &crossing->out, last <= first), 2 * first + 1,
                            2 * last + 1, cost, 0});
}

/* The two ends' cells, at least one apart. */
static void offer_nearest_run(FitStep *step, const Alphabet *alphabet, float cost)
{
    float in = step->crossing.in.vertex.at.x, out = step->crossing.out.vertex.at.x;
    int first = cell_of(in), last = cell_of(out);
    if (first == last) {
        int left = cell_of((in + out) / 2 - 0.5F);
        first = left + (out < in);
        last = left + (out >= in);
    }
    float stray = squared((float)first + 0.5F - in) + squared((float)last + 0.5F - out);
    offer_run(step, alphabet, first, last, cost + stray / 4);
}

/* `drift` is the columns that it moves right in crossing the row. */
static void offer_crossings(FitStep *step, const Alphabet *alphabet, bool downwards, float drift)
{
    const RowCrossing *crossing = &step->crossing;
    float middle = (crossing->in.vertex.at.x + crossing->out.vertex.at.x) / 2, slope = fabsf(drift);
    int left = cell_of(middle - 0.5F), side = cell_of(middle + 0.5F);
    bool rightwards = drift > 0;
    uint16_t diagonal = rightwards == downwards ? alphabet->falling : alphabet->rising;
    float upright_cost = 0.7F * squared(glm_min(slope, 2));
    float diagonal_cost = slope < 1 ? 0.7F * squared(1 - slope) : 0.12F * glm_min(slope - 1, 8);

    for (int col = left; col <= left + 1; col++) {
        float stray = squared((float)col + 0.5F - middle);
        offer_one(step, alphabet->upright, col, 1, 1, upright_cost + stray);
        offer_one(step, diagonal, col, rightwards ? 0 : 2, rightwards ? 2 : 0,
                  diagonal_cost + stray);
    }
    float stray = squared((float)side - middle) + 0.15F;
    if (middle >= (float)side)
        offer_one(step, alphabet->left_side, side, 0, 0, upright_cost + stray);
    else
        offer_one(step, alphabet->right_side, side - 1, 2, 2, upright_cost + stray);
    if (alphabet->gentle && slope > GENTLE_SLOPE)
        offer_nearest_run(step, alphabet, 0.1F);
}

/* It goes out to one side and comes back within the row: a nose, or the point of a rump. */
static bool offer_bow(FitStep *step, const Alphabet *alphabet)
{
    const RowCrossing *crossing = &step->crossing;
    float in = crossing->in.vertex.at.x, out = crossing->out.vertex.at.x;
    float left = glm_min(in, out) - crossing->left, right = crossing->right - glm_max(in, out);
    if (!step->curved || glm_max(left, right) < 0.25F)
        return false;
    bool rightwards = right > left;
    int col = cell_of(rightwards ? crossing->right - 0.2F : crossing->left + 0.2F);
    offer_one(step, alphabet->bows[rightwards], col, 2 * !rightwards, 2 * !rightwards, 0);
    return true;
}

/* It leaves by the edge that it came in at. */
static void offer_turns(FitStep *step, const Alphabet *alphabet)
{
    const RowCrossing *crossing = &step->crossing;
    float in = crossing->in.vertex.at.x, out = crossing->out.vertex.at.x, width = fabsf(out - in);
    float height = (crossing->bottom - crossing->top) / alphabet->band;
    bool rightwards = out > in, peak = crossing->in.edge == EDGE_BOTTOM;
    offer_nearest_run(step, alphabet, 0.1F);
    /* A swell in a back that does not cross the row is better left level. */
    bool swell = !alphabet->gentle && step->curved && width >= POINTED;
    if (swell || height < (width < 3 ? 0.6F : 0.25F)) {
        int middle = 2 * cell_of((in + out) / 2 + 0.5F);
        offer(step, (Candidate){0, 0, ' ', ' ', middle, middle, 0, 0});
    }
    if (width < POINTED && height > 0.6F) {
        int left = cell_of((in + out) / 2 - 0.5F);
        uint16_t sides[2] = {peak ? alphabet->rising : alphabet->falling,
                             peak ? alphabet->falling : alphabet->rising};
        offer(step, (Candidate){left + !rightwards, left + rightwards, sides[!rightwards],
                                sides[rightwards], 2 * left + 4 * !rightwards,
                                2 * left + 4 * rightwards, 0.6F - height / 2, 0});
    }
}

void candidates_offer(FitStep *step, const Alphabet *alphabet)
{
    const RowCrossing *crossing = &step->crossing;
    vec3s run = glms_vec3_sub(crossing->out.vertex.at, crossing->in.vertex.at);
    bool ends = crossing->in.edge == EDGE_NONE || crossing->out.edge == EDGE_NONE;
    float drift = run.x / glm_max(fabsf(run.y), 0.01F);
    step->count = 0;
    step->least = INFINITY;
    if (ends && crossing->right - crossing->left > fabsf(run.x) + 3) /* there and back */
        offer_run(step, alphabet, cell_of(crossing->left), cell_of(crossing->right), 0);
    else if (ends && fabsf(drift) > 4 && fabsf(run.x) < 1)
        offer_one(step, alphabet->level, cell_of(crossing->in.vertex.at.x + run.x / 2), 1, 1, 0);
    else if (ends && fabsf(drift) > 4)
        offer_nearest_run(step, alphabet, 0);
    else if (!ends && crossing->in.edge == crossing->out.edge)
        offer_turns(step, alphabet);
    else if (!offer_bow(step, alphabet))
        offer_crossings(step, alphabet, run.y > 0, drift);

    int kept = 0;
    for (int i = 0; i < step->count; i++)
        if (step->candidates[i].cost <= step->least + HOPELESS)
            step->candidates[kept++] = step->candidates[i];
    step->count = kept;
}
