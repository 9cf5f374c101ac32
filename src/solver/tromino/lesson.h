/* The tromino page as it stands: what a document holds. */
#pragma once

#include "solver/tromino/attempt.h"
#include "solver/tromino/call.h"

typedef enum {
  TROMINO_MODE_WATCH,
  TROMINO_MODE_TRY, /* on boards of at most 32×32 */
} TrominoMode;

typedef enum {
  TROMINO_COLOUR_NEIGHBOURS, /* no two alike; three colours on a 2^k board */
  TROMINO_COLOUR_DEPTH,      /* on a rectangle, by piece */
  TROMINO_COLOUR_SHAPE,
} TrominoColouring;

/* The part of the board that is looked at. All zero shows the whole board. */
typedef struct {
  double zoom;        /* relative to the whole board; 1 or less shows it all */
  double row, column; /* the place in the middle of the picture, counted in cells */
} TrominoViewport;

typedef struct {
  TrominoAttempt attempt; /* the board, and the tiles placed on it by hand */
  TrominoMode mode;
  TrominoSchedule schedule;
  gboolean detailed;
  guint64 position; /* of Watch, also while trying */
  TrominoColouring colouring;
  gboolean numbers;
  TrominoViewport viewport;
} TrominoLesson;

/* How many tiles lie on the board in Watch. */
guint64 tromino_lesson_get_placed (const TrominoLesson *lesson);
void tromino_lesson_set_placed (TrominoLesson *lesson, guint64 placed);

/* The size must be valid. One that is too large to try by hand changes the mode to Watch. */
void tromino_lesson_resize (TrominoLesson *lesson, int rows, int columns);
/* Takes the nearest cell of the board, and drops a tile that was placed on it by hand. */
void tromino_lesson_move_hole (TrominoLesson *lesson, TrominoCell hole);
