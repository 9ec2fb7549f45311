#include "motion/kinds/waves/ground_track.h"

#include <string.h>

/* Bones cut corners, so a body takes up more of a winding track than its own length. */
static const float MARGIN = 1.12F;

void track_start(GroundTrack *track, float body_length)
{
    *track = (GroundTrack){.spacing = MARGIN * body_length / (TRACK_POINTS - 1)};
}

void track_extend(GroundTrack *track, float bearing, float clear, float veer)
{
    TrackPoint *last = &track->points[TRACK_POINTS - 1];
    memmove(track->points, track->points + 1, sizeof track->points - sizeof *last);
    *last = (TrackPoint){last->x + track->spacing * cosf(bearing),
                         last->y + track->spacing * sinf(bearing), clear, veer};
}

void track_shift(GroundTrack *track, vec3s by)
{
    for (int i = 0; i < TRACK_POINTS; i++) {
        track->points[i].x += by.x;
        track->points[i].y += by.y;
    }
}

static int segment_at(float where)
{
    return int_min((int)where, TRACK_POINTS - 2);
}

TrackPoint track_at(const GroundTrack *track, float where)
{
    const TrackPoint *a = &track->points[segment_at(where)], *b = a + 1;
    float t = where - (float)segment_at(where);
    return (TrackPoint){glm_lerp(a->x, b->x, t), glm_lerp(a->y, b->y, t),
                        glm_lerpc(a->clear, b->clear, t), glm_lerpc(a->veer, b->veer, t)};
}

float track_bearing(const GroundTrack *track, float where)
{
    const TrackPoint *a = &track->points[segment_at(where)], *b = a + 1;
    return atan2f(b->y - a->y, b->x - a->x);
}

float track_chord(const GroundTrack *track, float where, float length)
{
    TrackPoint from = track_at(track, where);
    int i = segment_at(where + 0.99F * length / track->spacing);
    const TrackPoint *a = &track->points[i];
    for (; i < TRACK_POINTS - 2; i++, a++)
        if (glm_pow2(a[1].x - from.x) + glm_pow2(a[1].y - from.y) >= length * length)
            break;
    /* Where that segment leaves the circle. */
    float dx = a[1].x - a->x, dy = a[1].y - a->y, x = a->x - from.x, y = a->y - from.y;
    float square = dx * dx + dy * dy, half = x * dx + y * dy;
    float root = half * half - square * (x * x + y * y - length * length);
    return (float)i + (sqrtf(fmaxf(root, 0)) - half) / square;
}
