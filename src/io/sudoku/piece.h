/* Inside the reader. Each line is folded (fold.h) and cut into pieces, each a row or a whole
 * puzzle: by packed.h if it is coded, by table.h if it has empty fields, else by scanner.h.
 * block.h gathers rows into grids. */
#pragma once

#include "io/sudoku/record.h"

typedef enum {
  SUDOKU_MARK_VOID, /* a field with nothing in it, which may be a margin */
  SUDOKU_MARK_BLANK,
  SUDOKU_MARK_GIVEN,
  SUDOKU_MARK_ENTRY,
  SUDOKU_MARK_NOTES,
  SUDOKU_MARK_STRAY,
} SudokuMarkKind;

/* What is written in one cell. */
typedef struct {
  guint32 kind : 8;   /* SudokuMarkKind */
  guint32 value : 24; /* the digit, the set of notes, or a blank or stray character */
} SudokuMark;

typedef struct {
  guint64 line;
  guint width;          /* may be more than is kept in `marks` */
  gboolean whole;       /* meant as a puzzle, and not as a row */
  gboolean among_words; /* so it may be only a number in a sentence */
  gboolean after_gap;
  gboolean is_tabbed;        /* only digits and tabs, so its last empty cells may be trimmed off */
  gboolean has_bad_removals; /* of a HoDoKu library line */
  SudokuMark marks[SUDOKU_CELLS];
} SudokuPiece;

/* Stands for a blank that was written as a space. */
#define SUDOKU_SPACE_BLANK '~'

static inline gboolean
sudoku_char_is_ruler (gunichar c)
{
  return c == '-' || c == '_' || c == '*' || c == SUDOKU_SPACE_BLANK;
}

static inline gboolean
sudoku_char_is_blank (gunichar c)
{
  return c == '.' || c == '0' || c == 'x' || c == 'X' || c == '?' || sudoku_char_is_ruler (c);
}

static inline gboolean
sudoku_char_is_digit (gunichar c)
{
  return c >= '1' && c <= '9';
}

static inline void
sudoku_piece_append (SudokuPiece *piece, SudokuMark mark)
{
  if (piece->width < SUDOKU_CELLS)
    piece->marks[piece->width] = mark;
  piece->width++;
}

/* A run such as "53..+7", a cell to a character. */
void sudoku_piece_append_run (SudokuPiece *piece, const char *text, gsize length);
guint sudoku_piece_count (const SudokuPiece *piece, SudokuMarkKind kind);

/* One cell: "5", an entry "+5" or "u5", notes "157" or "5?", "5.0", a blank, or "null". */
SudokuMark sudoku_mark_parse (const char *text, gsize length);
/* A single candidate is a given, as in every format that lists only candidates. */
SudokuMark sudoku_mark_from_candidates (SudokuDigits candidates);

/* Fails on a stray character. */
gboolean sudoku_record_set_cell (SudokuRecord *record, int cell, SudokuMark mark, guint64 line,
                                 GError **error);
/* For a whole piece. Fails unless it has 81 good cells. */
gboolean sudoku_piece_to_record (const SudokuPiece *piece, SudokuRecord *record, GError **error);
void sudoku_set_size_error (GError **error, guint64 line, guint side);
