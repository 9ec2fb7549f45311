/* The line on the ground that a snake's head lays and its body follows. It keeps a little more than
 * a body's length of evenly spaced points, in the world's axes, from the mover's place. */
#pragma once

#include "anim/maths.h"

enum { TRACK_POINTS = 128 };

typedef struct TrackPoint {
    float x, y;
    float clear; /* 0 to 1: the share of its lift by which a sidewinder clears the ground here */
    float veer;  /* how far from the course the track runs */
} TrackPoint;

typedef struct GroundTrack {
    TrackPoint points[TRACK_POINTS]; /* from behind the tail to ahead of the head */
    float spacing;
    float tail; /* where the tail is, counted in points; below 1 */
} GroundTrack;

void track_start(GroundTrack *track, float body_length);
/* Drops the last point behind, and adds one ahead in that direction. */
void track_extend(GroundTrack *track, float bearing, float clear, float veer);
void track_shift(GroundTrack *track, vec3s by);

/* `where` is counted in points. Past the end, the track goes straight on. */
TrackPoint track_at(const GroundTrack *track, float where);
float track_bearing(const GroundTrack *track, float where);
/* The first place after `where` that is so far from it in a straight line. */
float track_chord(const GroundTrack *track, float where, float length);
