/* Made-up phone photos of a cube on a desk, traced ray by ray. */
#pragma once

#include "solver/cube/stickers.h"
#include "vision/grid.h"

typedef enum {
  TEST_BUILD_BLACK_BODY,
  TEST_BUILD_WHITE_BODY,
  TEST_BUILD_STICKERLESS, /* faint seams, and a round centre */
  TEST_BUILD_SEAMLESS,    /* nothing at all between like colours */
  TEST_N_BUILDS,
} TestBuild;

/* What the six photos of one cube have in common. */
typedef struct {
  CubeStickers stickers;
  TestBuild build;
  int width, height;
  double plastic[CUBE_N_COLOURS][3]; /* linear */
  double desk[3], cast[3];
  double flash; /* a broad reflection on or near the centre, as a share of white */
  double haze;  /* the most that a smeared lens adds all over a photo, likewise */
} TestShoot;

TestShoot test_shoot_new (GRand *random, const CubeStickers *stickers, TestBuild build);

/* Tilts the face by up to 28° and rolls it by up to 35°, after `quarters` clockwise turns. Adds
 * clutter, a keyboard at times, uneven light, a shadow, glare, a cast, a logo and noise. `truth`
 * may be NULL. */
Photo *test_shoot_face (const TestShoot *shoot, GRand *random, CubeFace face, int quarters,
                        PhotoGrid *truth);
/* The same desk with no cube on it. */
Photo *test_shoot_desk (const TestShoot *shoot, GRand *random);

/* The type is gdk-pixbuf's, such as "jpeg". */
void test_photo_save (const Photo *photo, const char *path, const char *type);
/* Writes six small JPEG photos of a stickerless cube, 1.jpg to 6.jpg, showing U, R, F, D, L and B,
 * and blank.jpg, which shows nothing. */
void test_shoot_to_folder (const CubeStickers *stickers, const char *folder);
