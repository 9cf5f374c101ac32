#include <math.h>

#include "io/cube/scan-files.h"
#include "support/cube/camera.h"
#include "support/cube/scrambled.h"
#include "support/data.h"
#include "vision/cube/finder.h"
#include "vision/cube/sample.h"

/* The largest miss of a corner, in cells. */
static double
grid_error (const PhotoGrid *found, const PhotoGrid *truth)
{
  double worst = 0;

  for (int i = 0; i < PHOTO_GRID_CORNERS; i++)
    worst = MAX (worst, hypot (found->corner[i].x - truth->corner[i].x,
                               found->corner[i].y - truth->corner[i].y));
  return 3 * worst / sqrt (photo_grid_area (truth));
}

/* As a lens that is a little out of focus would. */
static void
blur (Photo *photo)
{
  const int row = 3 * photo->width;
  guint8 *rgb = photo->rgb;

  for (int pass = 0; pass < 2; pass++)
    for (int i = 0; i < row * (photo->height - 1) - 3; i++)
      rgb[i] = (rgb[i] + rgb[i + 3] + rgb[i + row] + rgb[i + row + 3] + 2) / 4;
}

static void
test_rendered (gconstpointer data)
{
  const TestBuild build = GPOINTER_TO_INT (data);
  const int n_cubes = g_test_slow () ? 50 : 1;
  int found = 0, right = 0, wrong_and_sure = 0;

  for (int i = 0; i < n_cubes; i++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (1000 * (build + 1) + i);
    const CubeStickers truth =
      i % 10 == 9 ? test_stickers (TEST_CUBE_SOLVED) : test_scrambled (random);
    const TestShoot shoot = test_shoot_new (random, &truth, build);
    CubeScanInput input = { .corrected = 0 };

    for (int face = 0; face < CUBE_N_FACES; face++) {
      const int quarters = g_rand_int_range (random, 0, 4);
      PhotoGrid grid, true_grid;
      g_autoptr (Photo) photo = test_shoot_face (&shoot, random, face, quarters, &true_grid);

      if (face % 2 == 1)
        blur (photo);
      found += photo_find_face (photo, &grid) && grid_error (&grid, &true_grid) < 0.25;
      photo_sample_face (photo, &grid, &input.sample[9 * face]);
    }

    const CubeScan scan = cube_scan (&input);
    const gboolean same = cube_stickers_equal (&scan.stickers, &truth);
    right += same && scan.verdict == CUBE_SCAN_READ;
    wrong_and_sure += !same && scan.verdict == CUBE_SCAN_READ && scan.doubtful == 0;
  }
  g_test_message ("faces found %d of %d; cubes right %d of %d", found, 6 * n_cubes, right, n_cubes);
  g_assert_cmpint (100 * found, >=, 97 * 6 * n_cubes);
  g_assert_cmpint (100 * right, >=, 90 * n_cubes);
  g_assert_cmpint (wrong_and_sure, ==, 0);
}

static void
test_no_cube (void)
{
  const CubeStickers solved = cube_stickers_solved ();
  const int n_desks = g_test_slow () ? 200 : 6;
  int mistaken = 0;
  PhotoGrid grid;

  for (int i = 0; i < n_desks; i++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (500 + i);
    const TestShoot shoot = test_shoot_new (random, &solved, TEST_BUILD_BLACK_BODY);
    g_autoptr (Photo) photo = test_shoot_desk (&shoot, random);

    mistaken += photo_find_face (photo, &grid);
  }
  g_test_message ("%d of %d empty desks taken for a face", mistaken, n_desks);
  g_assert_cmpint (6 * mistaken, <=, n_desks);

  for (int side = 1; side < 300; side *= 3) {
    g_autoptr (Photo) blank = photo_new (side, 100);

    g_assert_false (photo_find_face (blank, &grid));
    g_assert_true (photo_grid_is_convex (&grid));
  }
}

static void
test_grainy (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const CubeStickers cube = test_scrambled (random);
  const TestShoot shoot = test_shoot_new (random, &cube, TEST_BUILD_BLACK_BODY);
  PhotoGrid grid, truth;
  g_autoptr (Photo) photo = test_shoot_face (&shoot, random, CUBE_FACE_F, 0, &truth);

  for (int i = 0; i < 3 * photo->width * photo->height; i++) {
    const int level = photo->rgb[i] + g_rand_int_range (random, -35, 36);

    photo->rgb[i] = CLAMP (level, 0, 255);
  }
  g_assert_true (photo_find_face (photo, &grid));
  g_assert_cmpfloat (grid_error (&grid, &truth), <, 0.25);
}

/* A face cropped to its edges, or drawn. */
static void
test_face_fills_the_picture (void)
{
  static const guint8 colours[][3] = {
    { 255, 255, 255 }, { 200, 0, 0 }, { 0, 160, 60 }, { 255, 230, 0 }, { 0, 70, 200 },
  };
  g_autoptr (Photo) photo = photo_new (150, 150);
  CubeSample samples[CUBE_FACE_STICKERS];
  PhotoGrid grid;

  for (int y = 0; y < 150; y++)
    for (int x = 0; x < 150; x++)
      memcpy (photo->rgb + 3 * (150 * y + x), colours[(y / 50 * 3 + x / 50) % 5], 3);
  g_assert_true (photo_find_face (photo, &grid));
  photo_sample_face (photo, &grid, samples);
  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++)
    for (int c = 0; c < 3; c++)
      g_assert_cmpfloat_with_epsilon (samples[cell].channel[c], colours[cell % 5][c], 0.5);
}

static void
test_glare_and_logo (void)
{
  static const guint8 red[] = { 200, 20, 30 }, white[] = { 240, 240, 240 }, ink[] = { 20, 40, 160 };
  const PhotoGrid grid = { { { 0, 0 }, { 300, 0 }, { 300, 300 }, { 0, 300 } } };
  g_autoptr (Photo) photo = photo_new (300, 300);
  CubeSample samples[CUBE_FACE_STICKERS];

  /* Glare over two thirds of the first sticker, and a solid logo on the white centre. */
  for (int y = 0; y < 300; y++)
    for (int x = 0; x < 300; x++) {
      const gboolean centre = x / 100 == 1 && y / 100 == 1, logo = hypot (x - 150, y - 150) < 30;

      memcpy (photo->rgb + 3 * (300 * y + x), logo ? ink : centre || x < 60 ? white : red, 3);
    }
  photo_sample_face (photo, &grid, samples);
  g_assert_cmpfloat_with_epsilon (samples[0].channel[1], red[1], 1);
  g_assert_cmpfloat_with_epsilon (samples[4].channel[0], white[0], 1);
}

/* The glare is of one colour, and covers more of the ring than the sticker's many shades do. */
static void
test_glare_on_a_centre (void)
{
  const PhotoGrid grid = { { { 0, 0 }, { 300, 0 }, { 300, 300 }, { 0, 300 } } };
  g_autoptr (Photo) photo = photo_new (300, 300);
  CubeSample samples[CUBE_FACE_STICKERS];

  for (int y = 0; y < 300; y++)
    for (int x = 0; x < 300; x++) {
      const guint8 green[] = { 20, 130 + y / 10, 70 }, white[] = { 240, 240, 240 };

      memcpy (photo->rgb + 3 * (300 * y + x), x > 145 ? white : green, 3);
    }
  photo_sample_face (photo, &grid, samples);
  g_assert_cmpfloat_with_epsilon (samples[4].channel[0], 20, 1);
}

/* A white cube from above, whose white stickers do not show on its body. The grained table ends one
 * cell below it, and a shadow runs down beside both, so that the strip looks like another row. */
static Photo *
draw_near_table_edge (GRand *random, const PhotoGrid *grid)
{
  static const guint8 colours[][3] = {
    { 225, 225, 220 }, { 250, 130, 10 }, { 50, 200, 40 }, { 220, 240, 20 }, { 240, 50, 20 },
  };
  static const guint8 wood[] = { 110, 80, 45 }, cloth[] = { 70, 75, 130 }, dark[] = { 15, 12, 10 };
  const double pitch = (grid->corner[1].x - grid->corner[0].x) / 3;
  Photo *photo = photo_new (360, 360);
  double grain[360];
  int sticker[CUBE_FACE_STICKERS];

  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++)
    sticker[cell] = cell < 3 && cell != 1 ? 0 : g_rand_int_range (random, 1, 5);
  for (int x = 0; x < photo->width; x++)
    grain[x] = x % 3 > 0 ? grain[x - 1] : g_rand_double_range (random, 0.9, 1.1);
  for (int y = 0; y < photo->height; y++)
    for (int x = 0; x < photo->width; x++) {
      const double u = (x - grid->corner[0].x) / pitch, v = (y - grid->corner[0].y) / pitch;
      const guint8 *colour = v > 3.9 ? cloth : u < 0.1 ? dark : wood;
      double light = grain[(x + y / 2) % photo->width];

      if (u >= 0 && u < 3 && v >= 0 && v < 3) {
        const double aside = MAX (fabs (u - floor (u) - 0.5), fabs (v - floor (v) - 0.5));

        colour = colours[aside < 0.4 ? sticker[3 * (int) v + (int) u] : 0];
        light = 1;
      }
      for (int c = 0; c < 3; c++)
        photo->rgb[3 * (y * photo->width + x) + c] = (guint8) (light * colour[c]);
    }
  return photo;
}

static void
test_no_slip_onto_the_table (void)
{
  const PhotoGrid truth = { { { 90, 50 }, { 270, 50 }, { 270, 230 }, { 90, 230 } } };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 4; i++) {
    g_autoptr (Photo) photo = draw_near_table_edge (random, &truth);
    PhotoGrid grid;

    g_assert_true (photo_find_face (photo, &grid));
    g_assert_cmpfloat (grid_error (&grid, &truth), <, 0.25);
  }
}

static void
test_public_photos (void)
{
  g_auto (GStrv) lines = test_public_lines ("cube/photos/truth.tsv");

  for (char **line = lines; line != NULL && *line != NULL; line++) {
    if (!g_test_slow () && line[1] != NULL && line != lines)
      continue;

    g_auto (GStrv) fields = g_strsplit (*line, "\t", 2);
    g_autofree char *root = test_public_path ("cube/photos");
    g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
    g_autoptr (GError) error = NULL;
    CubeScan scan;

    for (const char *face = "URFDLB"; *face != '\0'; face++) {
      g_autofree char *png = g_strdup_printf ("%s/%s/%c.png", root, fields[0], *face);
      g_autofree char *jpeg = g_strdup_printf ("%s/%s/%c.jpg", root, fields[0], *face);

      g_ptr_array_add (files,
                       g_file_new_for_path (g_file_test (png, G_FILE_TEST_EXISTS) ? png : jpeg));
    }
    photo_scan_files ((GFile **) files->pdata, &scan, &error);
    g_assert_no_error (error);

    const TestCube read = test_cube_by_centres (&scan.stickers);
    g_assert_cmpint (scan.verdict, ==, CUBE_SCAN_READ);
    g_assert_cmpstr (read.letters, ==, fields[1]);
  }
}

int
main (int argc, char **argv)
{
  static const char *const builds[TEST_N_BUILDS] = {
    "/finder/rendered/black-body",
    "/finder/rendered/white-body",
    "/finder/rendered/stickerless",
    "/finder/rendered/seamless",
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/finder/face-fills-the-picture", test_face_fills_the_picture);
  g_test_add_func ("/finder/glare-and-logo", test_glare_and_logo);
  g_test_add_func ("/finder/glare-on-a-centre", test_glare_on_a_centre);
  g_test_add_func ("/finder/no-slip-onto-the-table", test_no_slip_onto_the_table);
  g_test_add_func ("/finder/grainy", test_grainy);
  g_test_add_func ("/finder/public-photos", test_public_photos);
  for (int build = 0; build < TEST_N_BUILDS; build++)
    g_test_add_data_func (builds[build], GINT_TO_POINTER (build), test_rendered);
  g_test_add_func ("/finder/no-cube", test_no_cube);
  return g_test_run ();
}
