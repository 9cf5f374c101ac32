/* A photo in grey at several sizes, so that a line is a pixel or two wide in one of them. */
#pragma once

#include "vision/grid.h"

enum {
  PYRAMID_LEVELS = 4,
};

typedef struct {
  int width, height;
  float *grey; /* from 0 to 255 */
} PyramidLevel;

/* Each level is half as wide as the one before. */
typedef struct {
  PyramidLevel level[PYRAMID_LEVELS];
} Pyramid;

Pyramid *pyramid_new (const Photo *photo);
void pyramid_free (Pyramid *pyramid);

/* Interpolates at a point of the photo. Beyond its edge, the edge goes on. */
float pyramid_read (const Pyramid *pyramid, int level, PhotoPoint at);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Pyramid, pyramid_free)
