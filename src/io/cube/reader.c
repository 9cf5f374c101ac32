#include "io/cube/reader.h"

#include "io/cube/block.h"
#include "solver/cube/human/recognition.h"

struct CubeReader {
  CubeRowQueue queue;
};

void
cube_reading_clear (CubeReading *reading)
{
  g_clear_pointer (&reading->note, g_free);
}

void
cube_reading_assume_white_down (CubeReading *reading)
{
  static const CubeColour colour_of_face[CUBE_N_FACES] = {
    CUBE_COLOUR_YELLOW, CUBE_COLOUR_ORANGE, CUBE_COLOUR_GREEN,
    CUBE_COLOUR_WHITE,  CUBE_COLOUR_RED,    CUBE_COLOUR_BLUE,
  };
  const CubeReading before = *reading;
  const CubeStickers cube = reading->cube;

  if (reading->has_colours ||
      cube_piece_between (&cube, "URFDLB") != CUBE_COLOUR_BIT (CUBE_N_COLOURS) - 1)
    return;
  for (int i = 0; i < CUBE_N_STICKERS; i++)
    if (cube.colour[i] != CUBE_COLOUR_UNPAINTED)
      reading->cube.colour[i] = colour_of_face[cube_face_of_colour (&cube, cube.colour[i])];
  for (int face = 0; face < CUBE_N_FACES; face++)
    reading->symbol[colour_of_face[face]] = before.symbol[cube_centre_colour (&cube, face)];
}

CubeReader *
cube_reader_new (GInputStream *stream)
{
  CubeReader *reader = g_new0 (CubeReader, 1);

  reader->queue = cube_row_queue_make (line_reader_new (stream));
  return reader;
}

void
cube_reader_free (CubeReader *reader)
{
  cube_row_queue_clear (&reader->queue);
  g_free (reader);
}

gboolean
cube_reader_next (CubeReader *reader, CubeReading *reading, GCancellable *cancellable,
                  GError **error)
{
  *reading = (CubeReading){ 0 };
  reader->queue.cancellable = cancellable;

  CubeBlockResult block = cube_block_read (&reader->queue, reading, error);
  if (block != CUBE_BLOCK_NONE)
    return block == CUBE_BLOCK_READ;
  return cube_row_queue_read (&reader->queue, reading, error);
}
