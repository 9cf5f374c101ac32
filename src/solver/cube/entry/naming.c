#include "solver/cube/entry/naming.h"

#include <math.h>

#include "solver/cube/entry/check.h"

/* The usual plastics, as cameras see them in daylight. */
static const guint32 usual_look[CUBE_N_COLOURS] = {
  [CUBE_COLOUR_WHITE] = 0xe6e6e6,  [CUBE_COLOUR_RED] = 0xbe1e23,    [CUBE_COLOUR_GREEN] = 0x1ea05a,
  [CUBE_COLOUR_YELLOW] = 0xdcd72d, [CUBE_COLOUR_ORANGE] = 0xf0691e, [CUBE_COLOUR_BLUE] = 0x1950be,
};

/* Enough to settle red against orange in poor light, and too little to rename a clear colour. */
static const double UNUSUAL_SCHEME = 0.04;
static const double PALED = 0.05; /* the cost of a veil as bright as white */
static const double OVERRULED = 100;

CubeSample
cube_sample_of_look (const guint32 *look, CubeColour colour)
{
  const guint32 packed = (look != NULL ? look : usual_look)[colour];

  return (CubeSample){ { (float) (packed >> 16 & 0xff), (float) (packed >> 8 & 0xff),
                         (float) (packed & 0xff) } };
}

static void
look_of (const guint32 *look, CubeColour colour, double rgb[3])
{
  for (int c = 0; c < 3; c++)
    rgb[c] = cube_sample_of_look (look, colour).channel[c];
}

/* Mostly by hue and saturation, since the light is unknown. */
static double
unlikeness (const double a[3], const double b[3])
{
  const double a_high = MAX (MAX (a[0], a[1]), a[2]) + 8, b_high = MAX (MAX (b[0], b[1]), b[2]) + 8;
  double sum = 0.15 * log (a_high / b_high) * log (a_high / b_high);

  for (int c = 0; c < 3; c++)
    sum += (a[c] / a_high - b[c] / b_high) * (a[c] / a_high - b[c] / b_high);
  return sum;
}

CubeColour
cube_sample_guess (CubeSample sample, const guint32 *look)
{
  const double seen[3] = { sample.channel[0], sample.channel[1], sample.channel[2] };
  CubeColour best = CUBE_COLOUR_WHITE;
  double least = INFINITY;

  for (int colour = 0; colour < CUBE_N_COLOURS; colour++) {
    double rgb[3];

    look_of (look, colour, rgb);
    if (unlikeness (seen, rgb) < least) {
      least = unlikeness (seen, rgb);
      best = colour;
    }
  }
  return best;
}

/* Haze or a flash may have paled every sticker of a colour. */
static double
unlikeness_when_paled (const double seen[3], const double look[3])
{
  double least = INFINITY;

  for (int step = 0; step <= 4; step++) {
    const double veil = 0.2 * step;
    double paled[3];

    for (int c = 0; c < 3; c++)
      paled[c] = hypot (look[c], 255 * veil);
    least = fmin (least, unlikeness (seen, paled) + PALED * veil);
  }
  return least;
}

/* The six clusters together should be as bright in each channel as the six colours: that takes out
 * the cast of the light. */
static void
tabulate (const CubeColourModel *model, const CubeScanInput *input,
          double cost[CUBE_N_FACES][CUBE_N_COLOURS])
{
  double rgb[CUBE_N_COLOURS][3], wanted[3] = { 0 }, seen[3] = { 0 };

  for (int i = 0; i < CUBE_N_COLOURS; i++) {
    look_of (input->look, i, rgb[i]);
    for (int c = 0; c < 3; c++) {
      wanted[c] += rgb[i][c];
      seen[c] += model->cluster[i][c];
    }
  }
  for (int photo = 0; photo < CUBE_N_FACES; photo++) {
    const int centre = cube_face_centre (photo);
    double balanced[3];

    for (int c = 0; c < 3; c++)
      balanced[c] = model->cluster[photo][c] * wanted[c] / seen[c];
    for (int colour = 0; colour < CUBE_N_COLOURS; colour++) {
      cost[photo][colour] = unlikeness_when_paled (balanced, rgb[colour]);
      if ((input->corrected & CUBE_STICKER_BIT (centre)) && input->correction[centre] != colour)
        cost[photo][colour] += OVERRULED;
    }
  }
}

void
cube_clusters_name (const CubeColourModel *model, const CubeLayout *layout,
                    const CubeScanInput *input, CubeColour colour_of[CUBE_N_FACES])
{
  guint8 order[CUBE_N_FACES] = { 0, 1, 2, 3, 4, 5 };
  double cost[CUBE_N_FACES][CUBE_N_COLOURS], least = INFINITY;
  CubeStickers centres = cube_stickers_solved ();

  tabulate (model, input, cost);
  do {
    double total = 0;

    for (int face = 0; face < CUBE_N_FACES; face++) {
      centres.colour[cube_face_centre (face)] = order[layout->photo[face]];
      total += cost[face][order[face]];
    }
    total += cube_has_usual_scheme (&centres) ? 0 : UNUSUAL_SCHEME;
    if (total < least) {
      least = total;
      for (int photo = 0; photo < CUBE_N_FACES; photo++)
        colour_of[photo] = order[photo];
    }
  } while (cube_next_order (order));
}
