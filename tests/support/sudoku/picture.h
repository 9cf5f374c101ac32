/* Pictures of Sudokus, as programs draw them and cameras see them. */
#pragma once

#include "solver/sudoku/grid.h"
#include "vision/grid.h"

/* Colours are 0xRRGGBB. */
typedef struct {
  SudokuGrid givens, entries;
  SudokuDigits marks[SUDOKU_CELLS];
  gboolean highlighted[SUDOKU_CELLS];  /* white on dark red */
  const char *given_font, *entry_font; /* with no entry font, a pen writes the entries */
  guint32 paper, line, given, entry;
  guint32 given_paper; /* 0 for the same paper */
  int cells;           /* across; 9 for a Sudoku */
} TestSheet;

typedef struct {
  int width, height;
  double size;  /* the grid's share of the shorter side */
  double angle; /* clockwise, in degrees */
  double slant; /* how much narrower the top is than the middle */
  double bend;  /* in cells */
  double shade; /* how much darker one side is */
  double blur;  /* in cells */
  int noise;    /* in levels */
} TestView;

/* TEST_SUDOKU_ONE in black on white, with no entries. */
TestSheet test_sheet_plain (void);
/* Enters the solution's digit in every `step`th empty cell. */
void test_sheet_play (TestSheet *sheet, int step);

/* The sheet under a headline and above a keypad. `corners`, if not NULL, receives the grid's. */
Photo *test_sheet_photo (const TestSheet *sheet, const TestView *view, PhotoGrid *corners);
