/* What follows from a sound recipe: its grid, its symmetry and the ratings that it allows. */
#ifndef BT_SUDOKU_GENERATE_RECIPE_H
#define BT_SUDOKU_GENERATE_RECIPE_H

#include "backtrack/sudoku_generator.h"

enum { BT_MAX_IMAGES = 4 }; /* Of a cell under a symmetry. */

typedef struct bt_rating_range {
    int floor, ceiling;
} bt_rating_range;

bt_rating_range bt_recipe_ratings(const bt_recipe *recipe);

/* The empty grid of a recipe, with boxes for regions and no cages. */
void bt_recipe_blank(const bt_recipe *recipe, bt_sudoku *puzzle);

/* Where the symmetry takes a cell. Repeating it leads back within BT_MAX_IMAGES steps. */
int bt_image_of(const bt_recipe *recipe, int cell);

#endif
