#include "io/photo/ending.h"

#define JPEG_START 0xffd8
#define JPEG_END 0xffd9
#define PNG_START G_GUINT64_CONSTANT (0x89504e470d0a1a0a)
#define PNG_END 0x49454e44 /* "IEND" */
#define PNG_CHECKSUM_SIZE 4

static void
hop (PhotoEnding *ending, PhotoEndingState state, guint64 length)
{
  *ending = (PhotoEnding){ .state = state, .to_skip = length };
}

/* Restart marks (D0 to D7), stuffing (00) and padding (FF) have no length. */
static gboolean
opens_jpeg_segment (guint16 marker)
{
  return marker >= 0xffc0 && marker < 0xffff && (marker < 0xffd0 || marker > JPEG_END);
}

static void
take_byte (PhotoEnding *ending, guint8 byte)
{
  const guint64 recent = ending->recent = ending->recent << 8 | byte;
  const guint16 last_two = (guint16) recent;

  ending->n_recent = MIN (ending->n_recent + 1, 8);
  if (ending->state == PHOTO_ENDING_IN_JPEG) {
    if (opens_jpeg_segment ((guint16) (recent >> 16)))
      hop (ending, PHOTO_ENDING_IN_JPEG, MAX (last_two, 2) - 2);
    else if (last_two == JPEG_END && !opens_jpeg_segment ((guint16) (recent >> 8)))
      hop (ending, PHOTO_ENDING_WHOLE, 0);
  } else if (ending->state == PHOTO_ENDING_IN_PNG) {
    if (ending->n_recent == 8)
      hop (ending, (guint32) recent == PNG_END ? PHOTO_ENDING_WHOLE : PHOTO_ENDING_IN_PNG,
           (recent >> 32) + PNG_CHECKSUM_SIZE);
  } else if (ending->n_recent == 2 && last_two == JPEG_START) {
    hop (ending, PHOTO_ENDING_IN_JPEG, 0);
  } else if (ending->n_recent == 8) {
    hop (ending, recent == PNG_START ? PHOTO_ENDING_IN_PNG : PHOTO_ENDING_WHOLE, 0);
  }
}

void
photo_ending_feed (PhotoEnding *ending, const guint8 *bytes, gsize size)
{
  for (gsize at = 0; at < size && ending->state != PHOTO_ENDING_WHOLE;) {
    const gsize skipped = MIN (ending->to_skip, size - at);

    ending->to_skip -= skipped;
    at += skipped;
    if (at < size)
      take_byte (ending, bytes[at++]);
  }
}

gboolean
photo_ending_is_cut_short (const PhotoEnding *ending)
{
  return ending->state == PHOTO_ENDING_IN_JPEG || ending->state == PHOTO_ENDING_IN_PNG;
}
