/* A photo as the finder sees it: small, and in logarithms, so that a step between two colours
 * measures the same in shadow as in light. */
#pragma once

#include <math.h>

#include "io/photo/grid.h"

typedef struct {
  float channel[3];
} Tone;

typedef struct {
  int width, height;
  Tone *tone; /* from 0 for black to about 2 for the brightest in the photo */
} Tones;

Tones *tones_new (const Photo *photo, int longest);
void tones_free (Tones *tones);

static inline float
tone_distance (Tone a, Tone b)
{
  const float red = a.channel[0] - b.channel[0];
  const float green = a.channel[1] - b.channel[1];
  const float blue = a.channel[2] - b.channel[2];

  return sqrtf (red * red + green * green + blue * blue);
}

/* Interpolates between pixels. FALSE outside the photo. */
static inline gboolean
tones_read (const Tones *tones, PhotoPoint at, Tone *tone)
{
  const float x = (float) at.x - 0.5F, y = (float) at.y - 0.5F;

  if (!(x >= 0 && y >= 0 && x < (float) (tones->width - 1) && y < (float) (tones->height - 1)))
    return FALSE;

  const int column = (int) x, row = (int) y;
  const float right = x - (float) column, down = y - (float) row;
  const Tone *above = &tones->tone[row * tones->width + column], *below = above + tones->width;
  for (int c = 0; c < 3; c++) {
    const float top = above[0].channel[c] + right * (above[1].channel[c] - above[0].channel[c]);
    const float bottom = below[0].channel[c] + right * (below[1].channel[c] - below[0].channel[c]);

    tone->channel[c] = top + down * (bottom - top);
  }
  return TRUE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tones, tones_free)
