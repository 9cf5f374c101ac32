#include "support/cube/camera.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

enum {
  N_THINGS = 7,
  N_LEVELS = 4096,
};

typedef struct {
  double at[3];
} Vector;

typedef struct {
  double x, y, half_width, half_height, cosine, sine;
  double colour[3];
  gboolean keyboard;
} Thing;

/* Screen coordinates have the middle at 0, the shorter side 1 long and y pointing up. The cube
 * reaches from -1.5 to 1.5. */
typedef struct {
  const TestShoot *shoot;
  gboolean has_cube;
  Vector right, up, back; /* the camera's axes */
  double distance, focal;
  PhotoPoint offset, slope, glare;
  double glare_size, glare_power, shadow_edge, shadow_depth, haze;
  double light[3];
  Thing things[N_THINGS];
  int sticker[3][2][3][3]; /* by axis, side, and the cell along the two axes that follow */
} Scene;

static double
between (GRand *random, double low, double high)
{
  return g_rand_double_range (random, low, high);
}

TestShoot
test_shoot_new (GRand *random, const CubeStickers *stickers, TestBuild build)
{
  static const double plastic[CUBE_N_COLOURS][3] = {
    { 232, 232, 228 }, { 200, 32, 42 },  { 36, 176, 76 },
    { 236, 220, 40 },  { 244, 112, 30 }, { 28, 92, 204 },
  };
  static const double desks[][3] = {
    { 170, 120, 75 }, { 220, 218, 212 }, { 45, 45, 50 }, { 205, 175, 130 }, { 90, 110, 135 },
  };
  const double *desk = desks[g_rand_int_range (random, 0, G_N_ELEMENTS (desks))];
  const double warmth = between (random, -0.25, 0.4);
  TestShoot shoot = { *stickers, build, 560, 420,
                      .cast = { exp (warmth), 1, exp (-1.4 * warmth) } };

  for (int c = 0; c < 3; c++) {
    shoot.desk[c] = pow (desk[c] / 255, 2.2);
    for (int colour = 0; colour < CUBE_N_COLOURS; colour++)
      shoot.plastic[colour][c] = pow ((plastic[colour][c] + between (random, -11, 11)) / 255, 2.2);
  }
  return shoot;
}

static double
dot (Vector a, Vector b)
{
  return a.at[0] * b.at[0] + a.at[1] * b.at[1] + a.at[2] * b.at[2];
}

static void
rotate (Vector *a, Vector *b, double angle)
{
  for (int i = 0; i < 3; i++) {
    const double first = a->at[i];

    a->at[i] = cos (angle) * first + sin (angle) * b->at[i];
    b->at[i] = cos (angle) * b->at[i] - sin (angle) * first;
  }
}

static Scene
scene_new (const TestShoot *shoot, GRand *random)
{
  const double exposure = between (random, 0.45, 1.1);
  Scene scene = { .shoot = shoot };

  scene.slope = (PhotoPoint){ between (random, -1, 1), between (random, -1, 1) };
  scene.shadow_edge = between (random, -0.3, 0.5);
  scene.shadow_depth = between (random, 0, 0.45);
  for (int c = 0; c < 3; c++)
    scene.light[c] = exposure * shoot->cast[c] * between (random, 0.88, 1.12);
  for (int i = 0; i < N_THINGS; i++) {
    const double angle = between (random, 0, G_PI);
    Thing *thing = &scene.things[i];

    thing->keyboard = i == 0 && g_rand_boolean (random);
    thing->x = between (random, -0.7, 0.7);
    thing->y = between (random, -0.55, 0.55);
    thing->half_width = thing->keyboard ? 0.7 : between (random, 0.02, 0.3);
    thing->half_height = thing->keyboard ? 0.25 : between (random, 0.02, 0.1);
    thing->cosine = cos (angle);
    thing->sine = sin (angle);
    for (int c = 0; c < 3; c++)
      thing->colour[c] = thing->keyboard ? 0.6 * exposure : pow (g_rand_double (random), 2);
  }
  return scene;
}

static void
aim (Scene *scene, GRand *random, CubeFace face, int quarters)
{
  const int first = (int) face * CUBE_FACE_STICKERS;
  const double size = between (random, 0.3, 0.66), room = 0.47 - 0.68 * size;
  const double tilt = between (random, 0, 28) * G_PI / 180, bearing = between (random, 0, 2 * G_PI);

  for (int i = 0; i < 3; i++) {
    const int corner = cube_sticker_position (first).at[i];

    scene->right.at[i] = cube_sticker_position (first + 1).at[i] - corner;
    scene->up.at[i] = corner - cube_sticker_position (first + 3).at[i];
    scene->back.at[i] = cube_face_normal (face).at[i];
  }
  rotate (&scene->right, &scene->up, bearing);
  rotate (&scene->right, &scene->back, tilt);
  rotate (&scene->right, &scene->up,
          quarters * G_PI_2 - bearing + between (random, -35, 35) * G_PI / 180);
  scene->has_cube = TRUE;
  scene->distance = between (random, 7, 16);
  scene->focal = size * (scene->distance - 1.5) / 3;
  scene->offset.x = between (random, -room, room);
  scene->offset.y = between (random, -room, room);
  scene->glare.x = scene->offset.x + size * between (random, -0.6, 0.6);
  scene->glare.y = scene->offset.y + size * between (random, -0.6, 0.6);
  scene->glare_size = size * between (random, 0.03, 0.1);
  scene->glare_power = between (random, 0, 1.2);
  if (scene->shoot->flash > 0) {
    scene->glare.x = scene->offset.x + size * between (random, -0.15, 0.15);
    scene->glare.y = scene->offset.y + size * between (random, -0.15, 0.15);
    scene->glare_size = size * between (random, 0.15, 0.4);
    scene->glare_power = scene->shoot->flash * between (random, 0.3, 1);
  }
  if (scene->shoot->haze > 0)
    scene->haze = scene->shoot->haze * between (random, 0.2, 1);

  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++) {
    const int axis = cube_face_axis (cube_sticker_face (sticker));
    const CubeVector at = cube_sticker_position (sticker);

    scene->sticker[axis][at.at[axis] > 0][at.at[(axis + 1) % 3] + 1][at.at[(axis + 2) % 3] + 1] =
      sticker;
  }
}

static void
fill (double colour[3], const double from[3], double factor)
{
  for (int c = 0; c < 3; c++)
    colour[c] = from[c] * factor;
}

static void
paint_desk (const Scene *scene, PhotoPoint at, double colour[3])
{
  const double grain = 9 * at.y + 2 * at.x * at.x;

  fill (colour, scene->shoot->desk, 0.85 + 0.3 * fabs (grain - floor (grain) - 0.5));
  for (int i = 0; i < N_THINGS; i++) {
    const Thing *thing = &scene->things[i];
    const double u = fabs ((at.x - thing->x) * thing->cosine + (at.y - thing->y) * thing->sine);
    const double v = fabs ((at.y - thing->y) * thing->cosine - (at.x - thing->x) * thing->sine);

    if (u < thing->half_width && v < thing->half_height)
      fill (colour, thing->colour,
            thing->keyboard && (fmod (u + 0.06, 0.1) < 0.02 || fmod (v + 0.06, 0.1) < 0.02) ? 0.1
                                                                                            : 1);
  }
}

/* u and v run from -0.5 to 0.5 across the piece. */
static void
paint_piece (const TestShoot *shoot, int sticker, double u, double v, double colour[3])
{
  static const double black[3] = { 0.01, 0.01, 0.012 }, ink[3] = { 0.02, 0.1, 0.5 };
  const CubeColour own = shoot->stickers.colour[sticker];
  const gboolean centre = sticker % CUBE_FACE_STICKERS == 4;
  const double rounding = centre && shoot->build == TEST_BUILD_STICKERLESS ? 0.3 : 0.12;
  const double x = MAX (fabs (u) - 0.5 + rounding, 0), y = MAX (fabs (v) - 0.5 + rounding, 0);
  const double inside = rounding - sqrt (x * x + y * y);

  if (centre && own == CUBE_COLOUR_WHITE && u * u + v * v < 0.075 && fmod (u + v + 1, 0.2) < 0.15)
    fill (colour, ink, 1);
  else if (shoot->build == TEST_BUILD_BLACK_BODY && inside < 0.07)
    fill (colour, black, 1);
  else if (shoot->build == TEST_BUILD_WHITE_BODY && inside < 0.07)
    fill (colour, shoot->plastic[CUBE_COLOUR_WHITE], inside < 0.012 ? 0.45 : 0.95);
  else if (shoot->build == TEST_BUILD_STICKERLESS && inside < 0.015)
    fill (colour, shoot->plastic[own], inside < -0.02 ? 0.2 : 0.6);
  else
    fill (colour, shoot->plastic[own], 1);
}

static gboolean
paint_cube (const Scene *scene, PhotoPoint at, double colour[3])
{
  for (int axis = 0; axis < 3; axis++) {
    const int side = scene->back.at[axis] > 0;
    Vector eye, ray;

    for (int i = 0; i < 3; i++) {
      eye.at[i] = scene->distance * scene->back.at[i];
      ray.at[i] = (at.x - scene->offset.x) * scene->right.at[i] +
                  (at.y - scene->offset.y) * scene->up.at[i] - scene->focal * scene->back.at[i];
    }

    const double reach = ((side ? 1.5 : -1.5) - eye.at[axis]) / ray.at[axis];
    const double u = eye.at[(axis + 1) % 3] + reach * ray.at[(axis + 1) % 3] + 1.5;
    const double v = eye.at[(axis + 2) % 3] + reach * ray.at[(axis + 2) % 3] + 1.5;
    if (fabs (eye.at[axis]) > 1.5 && u >= 0 && u < 3 && v >= 0 && v < 3) {
      paint_piece (scene->shoot, scene->sticker[axis][side][(int) u][(int) v], u - (int) u - 0.5,
                   v - (int) v - 0.5, colour);
      fill (colour, colour, 0.45 + 0.55 * fabs (scene->back.at[axis]));
      return TRUE;
    }
  }
  return FALSE;
}

static void
trace (const Scene *scene, PhotoPoint at, double colour[3])
{
  const double along = scene->slope.x * at.x + scene->slope.y * at.y;
  const double shadow = CLAMP ((at.x - at.y - scene->shadow_edge) * 12, 0, 1);
  const double light = MAX (1 + 0.8 * along, 0.2) * (1 - scene->shadow_depth * shadow);
  double glare = 0;

  if (scene->has_cube && paint_cube (scene, at, colour)) {
    const double x = at.x - scene->glare.x, y = at.y - scene->glare.y;
    const double spread = 1 + (x * x + y * y) / (scene->glare_size * scene->glare_size);

    glare = scene->glare_power / (spread * spread);
  } else {
    paint_desk (scene, at, colour);
  }
  for (int c = 0; c < 3; c++)
    colour[c] = (colour[c] * light + glare + scene->haze) * scene->light[c];
}

static Photo *
develop (const Scene *scene, GRand *random)
{
  const int width = scene->shoot->width, height = scene->shoot->height;
  const double unit = MIN (width, height);
  Photo *photo = photo_new (width, height);
  guint8 level[N_LEVELS], *pixel = photo->rgb;

  for (int i = 0; i < N_LEVELS; i++)
    level[i] = (guint8) (255 * pow (i / (N_LEVELS - 1.0), 1 / 2.2));
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++) {
      const guint32 noise = g_rand_int (random);
      double colour[3];

      trace (scene, (PhotoPoint){ (x + 0.5 - width / 2.0) / unit, (height / 2.0 - y - 0.5) / unit },
             colour);
      for (int c = 0; c < 3; c++) {
        const int value =
          level[(int) (MIN (colour[c], 1) * (N_LEVELS - 1))] + (int) (noise >> 8 * c & 7) - 4;

        *pixel++ = CLAMP (value, 0, 255);
      }
    }
  return photo;
}

static PhotoPoint
project_corner (const Scene *scene, int sticker)
{
  const double unit = MIN (scene->shoot->width, scene->shoot->height);
  Vector point;

  for (int i = 0; i < 3; i++)
    point.at[i] = 1.5 * cube_sticker_position (sticker).at[i];

  const double scale = scene->focal / (scene->distance - dot (point, scene->back));
  return (PhotoPoint){
    scene->shoot->width / 2.0 + unit * (scene->offset.x + scale * dot (point, scene->right)),
    scene->shoot->height / 2.0 - unit * (scene->offset.y + scale * dot (point, scene->up))
  };
}

Photo *
test_shoot_face (const TestShoot *shoot, GRand *random, CubeFace face, int quarters,
                 PhotoGrid *truth)
{
  static const int corner_cells[PHOTO_GRID_CORNERS] = { 0, 2, 8, 6 };
  Scene scene = scene_new (shoot, random);

  aim (&scene, random, face, quarters);
  for (int i = 0; truth != NULL && i < PHOTO_GRID_CORNERS; i++)
    truth->corner[(i + quarters) % PHOTO_GRID_CORNERS] =
      project_corner (&scene, (int) face * CUBE_FACE_STICKERS + corner_cells[i]);
  return develop (&scene, random);
}

Photo *
test_shoot_desk (const TestShoot *shoot, GRand *random)
{
  const Scene scene = scene_new (shoot, random);

  return develop (&scene, random);
}

void
test_photo_save (const Photo *photo, const char *path, const char *type)
{
  g_autoptr (GdkPixbuf) pixbuf =
    gdk_pixbuf_new_from_data (photo->rgb, GDK_COLORSPACE_RGB, FALSE, 8, photo->width, photo->height,
                              3 * photo->width, NULL, NULL);
  g_autoptr (GError) error = NULL;

  gdk_pixbuf_save (pixbuf, path, type, &error, NULL);
  g_assert_no_error (error);
}

void
test_shoot_to_folder (const CubeStickers *stickers, const char *folder)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (Photo) blank = photo_new (320, 240);
  g_autofree char *blank_path = g_build_filename (folder, "blank.jpg", NULL);
  TestShoot shoot = test_shoot_new (random, stickers, TEST_BUILD_STICKERLESS);

  shoot.width = blank->width;
  shoot.height = blank->height;
  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  test_photo_save (blank, blank_path, "jpeg");
  for (int face = 0; face < CUBE_N_FACES; face++) {
    g_autoptr (Photo) photo = test_shoot_face (&shoot, random, face, face % 4, NULL);
    g_autofree char *path = g_strdup_printf ("%s/%d.jpg", folder, face + 1);

    test_photo_save (photo, path, "jpeg");
  }
}
