/* From the 54 colours measured in six photos to a cube.
 *
 * No fixed threshold tells red from orange in every light, so the six colours are learnt from the
 * photos themselves (colour-model.h). The faces are then put in the order and turned the way that
 * lets real pieces fit best (layout.h), whole pieces are seated (nearest.h), and the colours are
 * learnt again from that. If doubts remain, the learning starts again from other first guesses, and
 * the likeliest outcome is kept. This always yields a cube, even a wrong one, so whatever another
 * reading would explain nearly as well, or does not look like its colour, is marked as doubtful. */
#pragma once

#include "solver/cube/stickers.h"

typedef struct {
  float channel[3]; /* sRGB, 0 to 255 */
} CubeSample;

/* Samples are numbered like stickers: photo by photo, each in reading order within its grid. */
typedef struct {
  CubeSample sample[CUBE_N_STICKERS];
  CubeStickerSet corrected;               /* samples whose colour a person has stated */
  CubeColour correction[CUBE_N_STICKERS]; /* and that colour */
  const guint32 *look; /* 0xRRGGBB of each CubeColour, to name them by; NULL for the usual six */
} CubeScanInput;

typedef enum {
  CUBE_SCAN_READ,          /* the stickers are a cube; some may be doubtful */
  CUBE_SCAN_GUESSED,       /* so many are doubtful that only a person should accept them */
  CUBE_SCAN_REPEATED_FACE, /* two photos show the same face */
  CUBE_SCAN_NO_FIT,        /* no cube comes near these colours */
} CubeScanVerdict;

typedef struct {
  CubeScanVerdict verdict;
  /* Each piece once. Solvable, unless the photos clearly show a flip, a twist or a swap. */
  CubeStickers stickers;
  CubeStickerSet doubtful;
  guint8 sticker_of[CUBE_N_STICKERS]; /* where each sample went */
  gboolean reordered;                 /* the photos were not of U, R, F, D, L, B in that order */
  gboolean mirrored;                  /* the centres are the mirror image of the usual ones */
  guint turned;                       /* one bit for each photo that had to be turned */
  int repeated[2];                    /* the two photos, for REPEATED_FACE */
} CubeScan;

/* Takes some tens of milliseconds, and a few times that when there are doubts. */
CubeScan cube_scan (const CubeScanInput *input);
/* A scan that makes no cube has more than any that does. */
int cube_scan_count_doubts (const CubeScan *scan);

/* A colour of `look` as a camera would measure it in daylight. */
CubeSample cube_sample_of_look (const guint32 *look, CubeColour colour);
/* The nearest colour of `look` to one sample alone: a stopgap until there are six photos. */
CubeColour cube_sample_guess (CubeSample sample, const guint32 *look);
