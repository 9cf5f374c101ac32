/* A photo as the finder sees it: small, and in logarithms, so that a step between two colours
 * measures the same in shadow as in light. */
#pragma once

#include <math.h>

#include "vision/grid.h"

/* Red, green, blue and a zero, so that one instruction works on a whole colour. */
typedef float LogColour __attribute__ ((vector_size (4 * sizeof (float))));

typedef struct {
  int width, height;
  LogColour *colour; /* from 0 for black to about 2 for the brightest in the photo */
} LogImage;

LogImage *log_image_new (const Photo *photo, int longest);
void log_image_free (LogImage *image);

static inline float
log_colour_squared_distance (LogColour a, LogColour b)
{
  const LogColour squares = (a - b) * (a - b);

  return squares[0] + squares[1] + squares[2];
}

static inline float
log_colour_distance (LogColour a, LogColour b)
{
  return sqrtf (log_colour_squared_distance (a, b));
}

static inline float
log_colour_highest (LogColour colour)
{
  return MAX (MAX (colour[0], colour[1]), colour[2]);
}

static inline float
log_colour_lowest (LogColour colour)
{
  return MIN (MIN (colour[0], colour[1]), colour[2]);
}

/* Whether there are pixels on all sides of a point. */
static inline gboolean
log_image_surrounds (const LogImage *image, float x, float y)
{
  return x >= 0.51F && y >= 0.51F && x < (float) image->width - 0.51F &&
         y < (float) image->height - 0.51F;
}

/* Interpolates between the pixels that surround a point. */
static inline LogColour
log_image_read (const LogImage *image, float x, float y)
{
  const int column = (int) (x - 0.5F), row = (int) (y - 0.5F);
  const float right = x - 0.5F - (float) column, down = y - 0.5F - (float) row;
  const LogColour *above = &image->colour[row * image->width + column],
                  *below = above + image->width;
  const LogColour top = above[0] + right * (above[1] - above[0]);
  const LogColour bottom = below[0] + right * (below[1] - below[0]);

  return top + down * (bottom - top);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LogImage, log_image_free)
