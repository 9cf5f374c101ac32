/* Finds a face of the cube in a photo.
 *
 * Every flat, four-sided patch (patches.h) is supposed to be the middle sticker, or a whole face of
 * one colour. Each such grid is pulled onto the edges near it (grid-fit.h), and the best are slid
 * by whole cells for as long as that improves them. Nothing depends on dark borders or on which
 * colours the cube has. */
#pragma once

#include "vision/grid.h"

/* FALSE if nothing looks enough like a face; the grid is then one for a person to start from. */
gboolean photo_find_face (const Photo *photo, PhotoGrid *grid);
