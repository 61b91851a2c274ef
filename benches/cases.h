/* A workload is a scene and any features, joined by plus signs: "tracks+dashed+wide". */
#ifndef CASES_H
#define CASES_H

#include "harness.h"
#include "scenes.h"

enum { WIDE = 3, SKY_SIZE = 64 };
enum { IN_ROOT = 1, IN_PART };
enum { NAMES = 1, VOLUMES, WIDTHS, SIZES, HEIGHTS, HUES };

static struct {
    void (*scene)(double scale);
    int zoomed, clipped, no_depth, large, antialiased, translucent;
    int dashed, wide, marker, edges, hollow, hatched;
    int lamps, per_pixel, mirror;
    int events; /* see job_bench.c */
    /* Only PHIGS tells these from the plain scene. */
    int piped, edited, windowed;
    int varied; /* what every primitive adds to or sets for itself */
    int facing; /* The camera only slides, so text stays square to the picture. */
} chosen;

static int width(void) { return chosen.large ? 3840 : IMAGE_SIZE; }
static int height(void) { return chosen.large ? 2160 : IMAGE_SIZE; }

static void choose_word(const char *word)
{
    static const struct { const char *name; void (*scene)(double); } scenes[] = {
        {"tracks", tracks}, {"detector", detector}, {"facets", facets},   {"hits", hits},
        {"panels", panels}, {"lit", lit},           {"labels", labels},   {"startup", startup},
        {"plates", plates}, {"parts", parts},       {"cells", cells},     {"instances", instances},
        {"coarse", coarse}, {"spline", spline},     {"marks", marks},     {"events", detector}};
    const struct { const char *name; int *setting, value; } features[] = {
        {"zoomed", &chosen.zoomed, 1},     {"clipped", &chosen.clipped, 1},
        {"no-depth", &chosen.no_depth, 1}, {"4k", &chosen.large, 1},
        {"antialiased", &chosen.antialiased, 1}, {"translucent", &chosen.translucent, 1},
        {"dashed", &chosen.dashed, 1},     {"wide", &chosen.wide, 1},
        {"plus", &chosen.marker, 2},       {"asterisk", &chosen.marker, 3},
        {"circle", &chosen.marker, 4},     {"cross", &chosen.marker, 5},
        {"edges", &chosen.edges, 1},       {"hollow", &chosen.hollow, 1},
        {"hatched", &chosen.hatched, 1},   {"lamps", &chosen.lamps, 3},
        {"per-pixel", &chosen.per_pixel, 1}, {"mirror", &chosen.mirror, 1},
        {"facing", &chosen.facing, 1},
        {"piped", &chosen.piped, 1},       {"windowed", &chosen.windowed, 1},
        {"edited", &chosen.edited, IN_ROOT}, {"part-edited", &chosen.edited, IN_PART},
        {"names", &chosen.varied, NAMES},  {"volumes", &chosen.varied, VOLUMES},
        {"widths", &chosen.varied, WIDTHS}, {"sizes", &chosen.varied, SIZES},
        {"heights", &chosen.varied, HEIGHTS}, {"hues", &chosen.varied, HUES},
        {"events", &chosen.events, 1}};
    int known = 0;
    for (size_t i = 0; i < COUNT(scenes); i++)
        if (!strcmp(word, scenes[i].name))
            chosen.scene = scenes[i].scene, known = 1;
    for (size_t i = 0; i < COUNT(features); i++)
        if (!strcmp(word, features[i].name))
            *features[i].setting = features[i].value, known = 1;
    if (!known)
        fail("unknown scene or feature");
}

static void choose_words(const char *text)
{
    char *words = strdup(text);
    for (char *word = strtok(words, "+"); word; word = strtok(NULL, "+"))
        choose_word(word);
    free(words);
    if (!chosen.scene)
        fail("no scene");
    chosen.per_pixel |= chosen.mirror;
    /* Eight times closer, about a point off the middle, where every scene has something. */
    for (int column = 0; chosen.zoomed && column < 4; column++)
        for (int row = 0; row < 2; row++)
            view_mapping.m[column][row] = 8 * view_mapping.m[column][row] - (row ? 3.5f : 5.2f) * view_mapping.m[column][3];
}

static inline void choose_case(int argc, char **argv)
{
    parse_arguments(argc, argv);
    random_state = seed;
    choose_words(workload);
}

#endif
