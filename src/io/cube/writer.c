#include "io/cube/writer.h"

#include "solver/cube/human/sight.h"

static const char colour_letters[] = "WRGYOB.";

char *
cube_write_colours (const CubeStickers *cube)
{
  char *text = g_new0 (char, CUBE_N_STICKERS + 1);

  for (int i = 0; i < CUBE_N_STICKERS; i++)
    text[i] = colour_letters[cube->colour[i]];
  return text;
}

char *
cube_write_faces (const CubeStickers *cube)
{
  char *text = cube_write_colours (cube);

  if (cube_piece_between (cube, "URFDLB") != CUBE_COLOUR_BIT (CUBE_N_COLOURS) - 1)
    return text;
  for (int i = 0; i < CUBE_N_STICKERS; i++)
    if (cube->colour[i] != CUBE_COLOUR_UNPAINTED)
      text[i] = cube_face_letter (cube_face_of_colour (cube, cube->colour[i]));
  return text;
}

static void
append_row (GString *text, const CubeStickers *cube, CubeFace face, int row)
{
  for (int column = 0; column < 3; column++) {
    if (column > 0)
      g_string_append_c (text, ' ');
    g_string_append_c (text,
                       colour_letters[cube->colour[face * CUBE_FACE_STICKERS + row * 3 + column]]);
  }
}

static void
append_lone_face (GString *text, const CubeStickers *cube, CubeFace face)
{
  for (int row = 0; row < 3; row++) {
    g_string_append (text, "       ");
    append_row (text, cube, face, row);
    g_string_append_c (text, '\n');
  }
}

char *
cube_write_net (const CubeStickers *cube)
{
  static const CubeFace band[] = { CUBE_FACE_L, CUBE_FACE_F, CUBE_FACE_R, CUBE_FACE_B };
  GString *text = g_string_new (NULL);

  append_lone_face (text, cube, CUBE_FACE_U);
  for (int row = 0; row < 3; row++)
    for (gsize i = 0; i < G_N_ELEMENTS (band); i++) {
      append_row (text, cube, band[i], row);
      g_string_append (text, i + 1 < G_N_ELEMENTS (band) ? "  " : "\n");
    }
  append_lone_face (text, cube, CUBE_FACE_D);
  return g_string_free (text, FALSE);
}
