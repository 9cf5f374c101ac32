/* A folded line as words and runs of cells, with what stood between them. */
#pragma once

#include <glib.h>

#define SUDOKU_ALMOST_A_ROW 7

typedef enum {
  SUDOKU_TOKEN_WORD,
  SUDOKU_TOKEN_RUN,   /* cells, a few of which may be stray characters */
  SUDOKU_TOKEN_BLANK, /* an empty string, or a word such as "null" */
} SudokuTokenKind;

typedef enum {
  SUDOKU_JOINT_NONE = 0,
  SUDOKU_JOINT_BREAK = 1 << 0, /* no row goes on across it */
  SUDOKU_JOINT_OPEN = 1 << 1,  /* a list begins */
  SUDOKU_JOINT_GAP = 1 << 2,   /* a list of lists has ended */
  SUDOKU_JOINT_CROSS = 1 << 3, /* a "+", as in a frame */
} SudokuJoint;

typedef struct {
  guint32 start;
  guint32 length;
  guint32 cells;
  guint32 strays;
  guint32 digits;
  guint8 kind;  /* SudokuTokenKind */
  guint8 joint; /* SudokuJoint: what came before it */
} SudokuToken;

/* Replaces `tokens`. Where spaces stand for blanks, it writes SUDOKU_SPACE_BLANK over them. */
void sudoku_tokenize (GString *line, GArray *tokens);
