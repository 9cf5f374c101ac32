/* A photo as the finder sees it: small, and in logarithms, so that a step between two colours
 * measures the same in shadow as in light. */
#pragma once

#include <math.h>

#include "vision/grid.h"

typedef struct {
  float channel[3];
} LogColour;

typedef struct {
  int width, height;
  LogColour *colour; /* from 0 for black to about 2 for the brightest in the photo */
} LogImage;

LogImage *log_image_new (const Photo *photo, int longest);
void log_image_free (LogImage *image);

static inline float
log_colour_distance (LogColour a, LogColour b)
{
  const float red = a.channel[0] - b.channel[0];
  const float green = a.channel[1] - b.channel[1];
  const float blue = a.channel[2] - b.channel[2];

  return sqrtf (red * red + green * green + blue * blue);
}

/* Interpolates between pixels. FALSE outside the photo. */
static inline gboolean
log_image_read (const LogImage *image, PhotoPoint at, LogColour *colour)
{
  const float x = (float) at.x - 0.5F, y = (float) at.y - 0.5F;

  if (!(x >= 0 && y >= 0 && x < (float) (image->width - 1) && y < (float) (image->height - 1)))
    return FALSE;

  const int column = (int) x, row = (int) y;
  const float right = x - (float) column, down = y - (float) row;
  const LogColour *above = &image->colour[row * image->width + column],
                  *below = above + image->width;
  for (int c = 0; c < 3; c++) {
    const float top = above[0].channel[c] + right * (above[1].channel[c] - above[0].channel[c]);
    const float bottom = below[0].channel[c] + right * (below[1].channel[c] - below[0].channel[c]);

    colour->channel[c] = top + down * (bottom - top);
  }
  return TRUE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LogImage, log_image_free)
