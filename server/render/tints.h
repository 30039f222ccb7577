/* Colours for regions that also tell them apart when they are printed in grey. */
#ifndef RENDER_TINTS_H
#define RENDER_TINTS_H

#include "render/canvas.h"

/* `regions` has a label below n for each square, and n is at most 64. Connected regions that share
 * a border get different shades of grey; hues come round again after twelve regions. */
void render_tint_regions(int n, const uint8_t *regions, render_colour *tints);

#endif
