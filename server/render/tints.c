#include "render/tints.h"

#include <math.h>

enum { MAX_REGIONS = 64, SHADES = 6, LIGHTEST = 236, SHADE_STEP = 15, HUES = 12, MAX_CHROMA = 38 };

/* The colour of this hue whose grey, by the weights of ITU-R BT.601, is that of the shade. */
static render_colour tint(int shade, int hue) {
    /* Around the colour wheel, as parts of red, green and blue. */
    static const int wheel[HUES][3] = {{2, 0, 0}, {2, 1, 0}, {2, 2, 0}, {1, 2, 0},
                                       {0, 2, 0}, {0, 2, 1}, {0, 2, 2}, {0, 1, 2},
                                       {0, 0, 2}, {1, 0, 2}, {2, 0, 2}, {2, 0, 1}};
    const int *parts = wheel[hue];
    double grey = LIGHTEST - shade * SHADE_STEP;
    double own_grey = 0.299 * parts[0] + 0.587 * parts[1] + 0.114 * parts[2];
    double strength = fmin(MAX_CHROMA, (255 - grey) / (2 - own_grey));
    render_colour colour = 0;
    for (int i = 0; i < 3; i++)
        colour = colour << 8 | (render_colour)lround(grey + strength * (parts[i] - own_grey));
    return colour;
}

/* Shades the regions of `left`. On a map, the region with the fewest neighbours has at most five,
 * so when it is shaded after all the others, one of six shades is still free. */
static void shade_regions(const uint64_t *neighbours, uint64_t left, uint64_t *by_shade) {
    int last = -1, fewest = MAX_REGIONS + 1;
    for (int region = 0; region < MAX_REGIONS; region++)
        if (left >> region & 1 && __builtin_popcountll(neighbours[region] & left) < fewest) {
            fewest = __builtin_popcountll(neighbours[region] & left);
            last = region;
        }
    if (last < 0)
        return;
    shade_regions(neighbours, left & ~(UINT64_C(1) << last), by_shade);
    int shade = 0;
    while (shade + 1 < SHADES && by_shade[shade] & neighbours[last])
        shade++;
    by_shade[shade] |= UINT64_C(1) << last;
}

void render_tint_regions(int n, const uint8_t *regions, render_colour *tints) {
    uint64_t neighbours[MAX_REGIONS] = {0}, by_shade[SHADES] = {0};
    for (int square = 0; square < n * n; square++) {
        int others[] = {square % n ? square - 1 : square, square >= n ? square - n : square};
        for (int side = 0; side < 2; side++) {
            neighbours[regions[square]] |= UINT64_C(1) << regions[others[side]];
            neighbours[regions[others[side]]] |= UINT64_C(1) << regions[square];
        }
    }
    shade_regions(neighbours, UINT64_MAX >> (MAX_REGIONS - n), by_shade);
    for (int shade = 0; shade < SHADES; shade++)
        for (int region = 0; region < n; region++)
            if (by_shade[shade] >> region & 1)
                tints[region] = tint(shade, (5 * region + 1) % HUES);
}
