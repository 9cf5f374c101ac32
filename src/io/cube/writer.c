#include "io/cube/writer.h"

#include "solver/cube/human/recognition.h"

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
