/* The colour of each sticker under a grid.
 *
 * Glare only ever adds white, so of a sticker's many points we keep those with the least of it. A
 * centre is read on a ring, outside most of any logo. */
#pragma once

#include "solver/cube/entry/scan.h"
#include "vision/grid.h"

/* In reading order. The grid must be convex. */
void photo_sample_face (const Photo *photo, const PhotoGrid *grid,
                        CubeSample samples[CUBE_FACE_STICKERS]);
