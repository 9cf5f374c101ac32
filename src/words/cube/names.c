#include "words/cube/names.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "solver/cube/human/recognition.h"

typedef struct {
  const char *name;
  const char *in_piece;
  guint32 shades[4]; /* typical ones; a zero ends the list */
} Hue;

/* The first six are in the order of CubeColour. */
static const Hue hues[] = {
  /* Translators: the second form of each colour is used in "the %1$s and %2$s edge". */
  { NC_ ("colour", "white"), NC_ ("colour in a piece", "white"), { 0xffffff, 0xe4e2dc } },
  { NC_ ("colour", "red"), NC_ ("colour in a piece", "red"), { 0xc41e3a, 0xf01010, 0x901010 } },
  { NC_ ("colour", "green"), NC_ ("colour in a piece", "green"), { 0x009e60, 0x20c030, 0x1b6b2b } },
  { NC_ ("colour", "yellow"),
    NC_ ("colour in a piece", "yellow"),
    { 0xffd500, 0xffff00, 0xf0f070 } },
  { NC_ ("colour", "orange"),
    NC_ ("colour in a piece", "orange"),
    { 0xff5800, 0xff8000, 0xffa030 } },
  { NC_ ("colour", "blue"),
    NC_ ("colour in a piece", "blue"),
    { 0x0051ba, 0x0000ff, 0x2080f0, 0x102070 } },
  { NC_ ("colour", "black"), NC_ ("colour in a piece", "black"), { 0x010101, 0x282828 } },
  { NC_ ("colour", "grey"), NC_ ("colour in a piece", "grey"), { 0x707070, 0xa0a0a0 } },
  { NC_ ("colour", "pink"), NC_ ("colour in a piece", "pink"), { 0xff80b0, 0xff30a0, 0xffb8cc } },
  { NC_ ("colour", "purple"),
    NC_ ("colour in a piece", "purple"),
    { 0x8030b0, 0x701070, 0xb070e0 } },
  { NC_ ("colour", "brown"), NC_ ("colour in a piece", "brown"), { 0x7a4a20, 0x986a44 } },
  { NC_ ("colour", "light blue"), NC_ ("colour in a piece", "light blue"), { 0x80c8f0, 0x20e8f0 } },
  { NC_ ("colour", "light green"), NC_ ("colour in a piece", "light green"), { 0xa0f090 } },
};

static void
set_name (CubeColourNames *names, CubeColour colour, const Hue *hue)
{
  names->name[colour] = g_dpgettext2 (GETTEXT_PACKAGE, "colour", hue->name);
  names->in_piece[colour] = g_dpgettext2 (GETTEXT_PACKAGE, "colour in a piece", hue->in_piece);
}

/* Lightness and two opposed pairs of hues. Lightness counts less: dark red is still red. */
static double
colour_distance (guint32 a, guint32 b)
{
  double red = (int) (a >> 16 & 0xff) - (int) (b >> 16 & 0xff);
  double green = (int) (a >> 8 & 0xff) - (int) (b >> 8 & 0xff);
  double blue = (int) (a & 0xff) - (int) (b & 0xff);

  return hypot ((red + green + blue) / 3, hypot (red - green, (red + green) / 2 - blue));
}

static double
distance_to_hue (guint32 rgb, const Hue *hue)
{
  double least = INFINITY;

  for (gsize i = 0; i < G_N_ELEMENTS (hue->shades) && hue->shades[i] != 0; i++)
    least = fmin (least, colour_distance (rgb, hue->shades[i]));
  return least;
}

/* The closest match is settled first, so of two reds the truer one is called red. */
CubeColourNames
cube_colour_names_from_rgb (const guint32 rgb[CUBE_N_COLOURS])
{
  CubeColourNames names = { .white = CUBE_COLOUR_UNPAINTED };
  gboolean taken[G_N_ELEMENTS (hues)] = { FALSE };

  for (int named = 0; named < CUBE_N_COLOURS; named++) {
    double least = INFINITY;
    int best_colour = 0;
    gsize best_hue = 0;

    for (int colour = 0; colour < CUBE_N_COLOURS; colour++)
      for (gsize hue = 0; hue < G_N_ELEMENTS (hues); hue++) {
        double distance = distance_to_hue (rgb[colour], &hues[hue]);

        if (names.name[colour] == NULL && !taken[hue] && distance < least) {
          least = distance;
          best_colour = colour;
          best_hue = hue;
        }
      }
    set_name (&names, best_colour, &hues[best_hue]);
    taken[best_hue] = TRUE;
    if (best_hue == CUBE_COLOUR_WHITE)
      names.white = best_colour;
  }
  return names;
}

static const char *
name_of (const CubeColourNames *names, CubeColour colour, gboolean in_piece)
{
  CubeColourNames usual;

  if (colour >= CUBE_COLOUR_UNPAINTED)
    return C_ ("colour", "blank");
  if (names == NULL || names->name[colour] == NULL) {
    set_name (&usual, colour, &hues[colour]);
    names = &usual;
  }
  return in_piece && names->in_piece[colour] ? names->in_piece[colour] : names->name[colour];
}

const char *
cube_colour_name (const CubeColourNames *names, CubeColour colour)
{
  return name_of (names, colour, FALSE);
}

const char *
cube_face_name (CubeFace face)
{
  static const char *const faces[CUBE_N_FACES] = {
    NC_ ("face", "top"),    NC_ ("face", "right"), NC_ ("face", "front"),
    NC_ ("face", "bottom"), NC_ ("face", "left"),  NC_ ("face", "back"),
  };

  return g_dpgettext2 (GETTEXT_PACKAGE, "face", faces[face]);
}

/* A piece keeps its name wherever it lies: white or yellow first, then green or blue. */
char *
cube_piece_name (const CubeColourNames *names, const CubeStickers *cube, CubeStickerSet piece,
                 CubeColour first)
{
  static const CubeColour order[] = {
    CUBE_COLOUR_WHITE, CUBE_COLOUR_YELLOW, CUBE_COLOUR_GREEN,     CUBE_COLOUR_BLUE,
    CUBE_COLOUR_RED,   CUBE_COLOUR_ORANGE, CUBE_COLOUR_UNPAINTED,
  };
  const char *colours[3] = { "" };
  gsize n_colours = 0;

  for (gsize turn = 0; turn <= G_N_ELEMENTS (order); turn++) {
    CubeColour colour = turn == 0 ? first : order[turn - 1];
    CubeStickerSet found = piece & cube_stickers_of_colour (cube, colour);

    piece &= ~found;
    for (int left = cube_set_size (found); left > 0 && n_colours < G_N_ELEMENTS (colours); left--)
      colours[n_colours++] = name_of (names, colour, TRUE);
  }

  if (n_colours == 3)
    /* Translators: %1$s, %2$s and %3$s are each a colour. */
    return g_strdup_printf (_ ("the %1$s, %2$s and %3$s corner"), colours[0], colours[1],
                            colours[2]);
  if (n_colours == 2)
    /* Translators: %1$s and %2$s are each a colour. */
    return g_strdup_printf (_ ("the %1$s and %2$s edge"), colours[0], colours[1]);
  return g_strdup_printf (_ ("the %s centre"), colours[0]);
}

const char *
cube_place_name (CubeStickerSet piece)
{
  static const char *const corners[CUBE_N_CORNERS] = {
    NC_ ("place", "top front right"),    NC_ ("place", "top front left"),
    NC_ ("place", "top back left"),      NC_ ("place", "top back right"),
    NC_ ("place", "bottom front right"), NC_ ("place", "bottom front left"),
    NC_ ("place", "bottom back left"),   NC_ ("place", "bottom back right"),
  };
  static const char *const edges[CUBE_N_EDGES] = {
    NC_ ("place", "top right"),   NC_ ("place", "top front"),    NC_ ("place", "top left"),
    NC_ ("place", "top back"),    NC_ ("place", "bottom right"), NC_ ("place", "bottom front"),
    NC_ ("place", "bottom left"), NC_ ("place", "bottom back"),  NC_ ("place", "front right"),
    NC_ ("place", "front left"),  NC_ ("place", "back left"),    NC_ ("place", "back right"),
  };

  g_return_val_if_fail ((piece & CUBE_ALL_STICKERS) != 0, "");

  for (int i = 0; i < CUBE_N_CORNERS; i++)
    if (piece & cube_sticker_piece (cube_corner_stickers[i][0]))
      return g_dpgettext2 (GETTEXT_PACKAGE, "place", corners[i]);
  for (int i = 0; i < CUBE_N_EDGES; i++)
    if (piece & cube_sticker_piece (cube_edge_stickers[i][0]))
      return g_dpgettext2 (GETTEXT_PACKAGE, "place", edges[i]);
  return cube_face_name (cube_sticker_face (__builtin_ctzll (piece)));
}
