/* Cubes as people write them: stickers in any six symbols, or moves made on a solved cube.
 * docs/cube-formats.md describes the forms.
 *
 * A cube that is well written but cannot exist is still read, in the order U, R, F, D, L, B: it is
 * for the caller to check it, and to say or show what is wrong. */
#pragma once

#include <gio/gio.h>

#include "io/cube/move-text.h"

typedef struct {
  /* Symbols that stand for colours (W, Y, G, B, R, O) keep them. Any others get the usual colours
   * by their centres, white up and green in front. */
  CubeStickers cube;
  gboolean has_colours;            /* FALSE if the colours were only assumed in that way */
  gunichar symbol[CUBE_N_COLOURS]; /* what was written for each assumed colour; 0 for the others */
  gboolean from_moves;
  guint64 line; /* where it starts, from 1 */
  char *note;   /* a sentence on how it was read, where that is not the usual way; or NULL */
} CubeReading;

void cube_reading_clear (CubeReading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CubeReading, cube_reading_clear)

/* A cube without colours has no white, so the human methods start from its bottom. This assumes
 * white there instead of on top, which lets their words speak of a white cross all the same. */
void cube_reading_assume_white_down (CubeReading *reading);

/* A stream of cubes, in constant memory. It takes a reference to the stream. */
typedef struct CubeReader CubeReader;

CubeReader *cube_reader_new (GInputStream *stream);
void cube_reader_free (CubeReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CubeReader, cube_reader_free)

/* Overwrites the reading, which the caller clears. FALSE at the end, or with `error` set. After a
 * CUBE_TEXT_ERROR, whose message names the line, the next cube can still be read; after any other
 * error the input has ended. */
gboolean cube_reader_next (CubeReader *reader, CubeReading *reading, GCancellable *cancellable,
                           GError **error);

/* One pasted or opened text, in any encoding. Moves may run over several lines. Of several cubes
 * it gives the first, with a note. */
gboolean cube_text_read (GBytes *text, CubeReading *reading, GError **error);
/* Whether the start of the text looks like a cube or moves, even with a mistake in it. */
gboolean cube_text_probe (GBytes *text);
