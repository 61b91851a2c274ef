/* Vectors, matrices and seeded random numbers for the benchmarks. */
#ifndef GEOMETRY_H
#define GEOMETRY_H

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TAU 6.2831853f
#define TEXT_HEIGHT 0.02f

enum { IMAGE_SIZE = 1024, COLOURS = 15, ROOT = 1, EVENT = 100, INHERITED = -99, MAX_POINTS = 1000 };

typedef struct { float x, y, z; } Vec;
typedef struct { float m[4][4]; } Mat; /* m[column][row], as in Fortran and OpenGL */
typedef enum { POLYLINE, POLYMARKER, FILL_AREA } Kind; /* an area is a fan from its first point */

static uint64_t random_state;

static inline uint32_t random_bits(void) /* SplitMix64 */
{
    uint64_t z = random_state += 0x9e3779b97f4a7c15u;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
    z = (z ^ z >> 27) * 0x94d049bb133111ebu;
    return (z ^ z >> 31) >> 32;
}

static inline int below(int n) { return (uint64_t)random_bits() * n >> 32; }
static inline float uniform(float lo, float hi) { return lo + (hi - lo) * (random_bits() >> 8) * 0x1p-24f; }
static inline int random_colour(void) { return 1 + below(COLOURS); }
static inline int scaled(int n, double scale) { return fmax(1, round(n * scale)); }

static inline Vec random_in_ball(float radius)
{
    for (;;) {
        float x = uniform(-1, 1), y = uniform(-1, 1), z = uniform(-1, 1);
        if (x * x + y * y + z * z <= 1)
            return (Vec){radius * x, radius * y, radius * z};
    }
}

/* Colour indices 1 to COLOURS go round the hue circle. The background is black. */
static inline void palette(int colour, float rgb[3])
{
    for (int k = 0; k < 3; k++)
        rgb[k] = 0.6f + 0.4f * cosf(TAU * ((float)colour / COLOURS + k / 3.0f));
}

/* Turns about z, then about x, then moves. */
static inline Mat placement(float spin, float tilt, Vec to)
{
    float c = cosf(spin), s = sinf(spin), ct = cosf(tilt), st = sinf(tilt);
    return (Mat){{{c, s * ct, s * st, 0}, {-s, c * ct, c * st, 0}, {0, -st, ct, 0}, {to.x, to.y, to.z, 1}}};
}

static inline Vec transform(const Mat *t, Vec p)
{
    float r[3];
    for (int k = 0; k < 3; k++)
        r[k] = t->m[0][k] * p.x + t->m[1][k] * p.y + t->m[2][k] * p.z + t->m[3][k];
    return (Vec){r[0], r[1], r[2]};
}

/* The unit normal of the triangle p, a, b. */
static inline Vec normal(Vec p, Vec a, Vec b)
{
    Vec u = {a.x - p.x, a.y - p.y, a.z - p.z}, v = {b.x - p.x, b.y - p.y, b.z - p.z};
    Vec n = {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    float size = sqrtf(n.x * n.x + n.y * n.y + n.z * n.z);
    return (Vec){n.x / size, n.y / size, n.z / size};
}

#endif
