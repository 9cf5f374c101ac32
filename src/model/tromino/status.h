/* The Tromino page at one moment: the state, and all that follows from it. Views only read it. */
#pragma once

#include "io/tromino/reading.h"
#include "model/tromino/state.h"

typedef enum {
  TROMINO_HELP_NONE,
  TROMINO_HELP_NUDGE,
  TROMINO_HELP_HINT,
} TrominoHelp;

/* How a question, or the claim that a challenge cannot be done, was just answered. */
typedef enum {
  TROMINO_REPLY_NONE,
  TROMINO_REPLY_RIGHT,
  TROMINO_REPLY_WRONG,
} TrominoReply;

/* The boards of one file or paste. It is counted, and never changes. */
typedef struct {
  GPtrArray *readings; /* TrominoReading */
  char *source;        /* the file's name; NULL for pasted text */
} TrominoHomework;

typedef struct {
  TrominoState state;
  TrominoTrace *trace; /* owned */
  TrominoReview
    review; /* of the tiles placed by hand; its verdict is unknown until a job is done */
  TrominoHelp help;
  TrominoReply reply;
  TrominoCell reply_cell;
  TrominoHomework *homework; /* owned; NULL from the first move on its board */
  guint homework_index;
} TrominoStatus;

/* The board whose verdict is on show, or NULL. */
const TrominoReading *tromino_status_reading (const TrominoStatus *status);
TrominoMoment tromino_status_moment (const TrominoStatus *status);
gboolean tromino_status_shows_hint (const TrominoStatus *status);
gboolean tromino_status_is_asking (const TrominoStatus *status);
/* Whether the challenge on show has just been met. */
gboolean tromino_status_is_won (const TrominoStatus *status);
/* Whether the board is shown as the array of the source code beside it. */
gboolean tromino_status_shows_array (const TrominoStatus *status);
/* Whether a click moves the hole, as it does in Watch at the first and the last step. */
gboolean tromino_status_is_at_rest (const TrominoStatus *status);
/* The tile that a click in Try would place: the hint, if it lies there. FALSE if none fits. */
gboolean tromino_status_tile_at (const TrominoStatus *status, TrominoCell cell, TrominoTile *tile);
