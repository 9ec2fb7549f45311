/* The picture is cut into level bands, through the middle of each row and about each boundary, and
 * the line is walked from one band to the next. */
#include "render/line/crossing.h"

/* In columns: a line that runs level for longer than this is not broken by a brief swell. */
static const float RIPPLE = 2.2F;

static int band_of(float y, float margin)
{
    int boundary = cell_of(y + margin);
    return 2 * boundary + (y - (float)boundary > margin);
}

static float band_top(int band, float margin)
{
    return (float)(band >> 1) + (band & 1 ? margin : -margin);
}

RowWalker walker_start(const LineVertex *vertices, int count, float margin)
{
    return (RowWalker){vertices, count, margin, 1, vertices[0], band_of(vertices[0].at.y, margin)};
}

/* On to the next vertex, or into the next band if that comes first: 1 down, -1 up, or 0. */
static inline int advance(RowWalker *walker)
{
    const LineVertex *goal = &walker->vertices[walker->next];
    int band = band_of(goal->at.y, walker->margin),
        direction = (band > walker->band) - (band < walker->band);
    if (direction == 0) {
        walker->here = *goal;
        walker->next++;
        return 0;
    }
    vec3s *at = &walker->here.at;
    float rise = goal->at.y - at->y,
          limit = band_top(walker->band + (direction > 0), walker->margin);
    float share = rise != 0 ? glm_clamp_zo((limit - at->y) / rise) : 0;
    at->x += share * (goal->at.x - at->x);
    at->y = limit;
    at->z += share * (goal->at.z - at->z);
    walker->band += direction;
    return direction;
}

static void take_in(RowCrossing *crossing, vec3s at)
{
    crossing->left = glm_min(crossing->left, at.x);
    crossing->right = glm_max(crossing->right, at.x);
    crossing->top = glm_min(crossing->top, at.y);
    crossing->bottom = glm_max(crossing->bottom, at.y);
}

static CrossingEnd end_here(const RowWalker *walker, RowEdge edge)
{
    return (CrossingEnd){edge, walker->here, walker->next};
}

/* The line has just left a row's middle. If it comes back at once, this goes on to there; but not
 * from beyond the row's samples, which would leave a pit in the fill. */
static bool skip_ripple(RowWalker *walker, int direction)
{
    RowWalker ahead = *walker;
    int turn = 0;
    while (turn == 0 && ahead.next < ahead.count &&
           fabsf(ahead.here.at.y - walker->here.at.y) < walker->margin - 0.25F &&
           fabsf(ahead.here.at.x - walker->here.at.x) < 2 * RIPPLE)
        turn = advance(&ahead);
    if (turn == -direction)
        *walker = ahead;
    return turn == -direction;
}

bool walker_next(RowWalker *walker, RowCrossing *crossing)
{
    int direction = 0;
    while (walker->next < walker->count && !(walker->band & 1))
        direction = advance(walker);
    if (walker->next == walker->count)
        return false;

    vec3s at = walker->here.at;
    RowEdge edge = direction == 0 ? EDGE_NONE : direction > 0 ? EDGE_TOP : EDGE_BOTTOM;
    *crossing =
        (RowCrossing){walker->band >> 1, end_here(walker, edge), {0}, at.x, at.x, at.y, at.y};
    do {
        for (direction = 0; direction == 0 && walker->next < walker->count;
             take_in(crossing, walker->here.at))
            direction = advance(walker);
    } while (direction != 0 && crossing->right - crossing->left > RIPPLE &&
             skip_ripple(walker, direction));
    edge = direction == 0 ? EDGE_NONE : direction > 0 ? EDGE_BOTTOM : EDGE_TOP;
    crossing->out = end_here(walker, edge);
    return true;
}
