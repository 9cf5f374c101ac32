/* Flat regions shaped like a square seen at an angle: each might be a sticker.
 *
 * A region is a connected set of pixels where the colour changes less than some limit; several
 * limits are tried, since seams may be black or barely visible. Its second moments give the linear
 * map that undoes the slant, and after that map its fourth moments point at the corners. */
#pragma once

#include "vision/log-image.h"

typedef struct {
  PhotoPoint middle;
  PhotoPoint across, down; /* its two sides; down is clockwise from across */
  double area;
} Patch;

/* The largest few hundred, as an array of Patch. The caller frees it. */
GArray *patches_find (const LogImage *image);
