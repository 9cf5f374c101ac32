/* Whether a JPEG or PNG stream reached its end mark. The loaders accept one that was cut short, and
 * make up the missing pixels.
 *
 * Both formats are a row of segments that state their length, so we hop from header to header; in
 * JPEG we also search the coded data between them for the next marker. */
#pragma once

#include <glib.h>

typedef enum {
  PHOTO_ENDING_START,
  PHOTO_ENDING_IN_JPEG,
  PHOTO_ENDING_IN_PNG,
  PHOTO_ENDING_WHOLE, /* or some other format */
} PhotoEndingState;

/* Starts zeroed. */
typedef struct {
  PhotoEndingState state;
  guint64 recent; /* the bytes since the last hop, newest lowest */
  int n_recent;
  guint64 to_skip;
} PhotoEnding;

void photo_ending_feed (PhotoEnding *ending, const guint8 *bytes, gsize size);
gboolean photo_ending_is_cut_short (const PhotoEnding *ending);
