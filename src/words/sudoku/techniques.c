#include "words/sudoku/techniques.h"

#include "words/list.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *name;
  const char *how_it_works;
} texts[SUDOKU_N_TECHNIQUES] = {
  [SUDOKU_FULL_HOUSE] = {
    NC_("Sudoku technique", "Full house"),
    N_("When a row, column or box has one empty cell, the one digit that it lacks goes "
       "there."),
  },
  [SUDOKU_HIDDEN_SINGLE] = {
    NC_("Sudoku technique", "Hidden single"),
    N_("Every row, column and box needs every digit. Pick a digit, and cross out the lines "
       "and boxes that already have it. If one cell is left for it, it goes there."),
  },
  [SUDOKU_NAKED_SINGLE] = {
    NC_("Sudoku technique", "Naked single"),
    N_("A cell’s candidates are the digits that could still go in it. When only one is "
       "left, the cell takes it."),
  },
  [SUDOKU_DIRECT_POINTING] = {
    NC_("Sudoku technique", "Direct pointing"),
    N_("If a box can have a digit only along one line, the other boxes cannot have it on "
       "that line. That may leave one of them a single place for it."),
  },
  [SUDOKU_DIRECT_CLAIMING] = {
    NC_("Sudoku technique", "Direct claiming"),
    N_("If a line can have a digit only inside one box, the other lines cannot have it in "
       "that box. That may leave one of them a single place for it."),
  },
  [SUDOKU_DIRECT_SUBSET] = {
    NC_("Sudoku technique", "Direct subset"),
    N_("Sometimes two or three cells are known to hold two or three digits, though not in "
       "which order. That may leave another digit one place, or another cell one digit."),
  },
  [SUDOKU_POINTING] = {
    NC_("Sudoku technique", "Pointing"),
    N_("If all of a box’s places for a digit lie on one line, that line gets its digit "
       "inside the box. The rest of the line cannot have it."),
  },
  [SUDOKU_CLAIMING] = {
    NC_("Sudoku technique", "Claiming"),
    N_("If all of a line’s places for a digit lie in one box, that box gets its digit on "
       "the line. The rest of the box cannot have it."),
  },
  [SUDOKU_NAKED_PAIR] = {
    NC_("Sudoku technique", "Naked pair"),
    N_("Two cells of a row, column or box that have the same two candidates, and no others, "
       "take one each. No other cell there can have either."),
  },
  [SUDOKU_NAKED_TRIPLE] = {
    NC_("Sudoku technique", "Naked triple"),
    N_("Three cells of a row, column or box that have only three candidates between them "
       "take one each. No other cell there can have any of the three."),
  },
  [SUDOKU_NAKED_QUAD] = {
    NC_("Sudoku technique", "Naked quad"),
    N_("Four cells of a row, column or box that have only four candidates between them take "
       "one each. No other cell there can have any of the four."),
  },
  [SUDOKU_HIDDEN_PAIR] = {
    NC_("Sudoku technique", "Hidden pair"),
    N_("Two digits that fit only in the same two cells of a row, column or box fill both. "
       "Those cells lose their other candidates."),
  },
  [SUDOKU_HIDDEN_TRIPLE] = {
    NC_("Sudoku technique", "Hidden triple"),
    N_("Three digits that fit only in the same three cells of a row, column or box fill all "
       "three. Those cells lose their other candidates."),
  },
  [SUDOKU_HIDDEN_QUAD] = {
    NC_("Sudoku technique", "Hidden quad"),
    N_("Four digits that fit only in the same four cells of a row, column or box fill all "
       "four. Those cells lose their other candidates."),
  },
  [SUDOKU_X_WING] = {
    NC_("Sudoku technique", "X-Wing"),
    N_("If two rows have a digit only in the same two columns, it takes opposite corners of "
       "that rectangle, and the rest of both columns lose it. Rows and columns may swap "
       "roles."),
  },
  [SUDOKU_SWORDFISH] = {
    NC_("Sudoku technique", "Swordfish"),
    N_("If three rows have a digit only within the same three columns, they give each "
       "column its one copy, and the rest of those columns lose it. Rows and columns may "
       "swap roles."),
  },
  [SUDOKU_JELLYFISH] = {
    NC_("Sudoku technique", "Jellyfish"),
    N_("If four rows have a digit only within the same four columns, they give each column "
       "its one copy, and the rest of those columns lose it. Rows and columns may swap "
       "roles."),
  },
  [SUDOKU_FINNED_FISH] = {
    NC_("Sudoku technique", "Finned fish"),
    N_("An X-Wing, Swordfish or Jellyfish is spoilt by extra places in one box, the fin. "
       "Either the fin has the digit or the pattern holds, so cells that both cases rule "
       "out lose it."),
  },
  [SUDOKU_SKYSCRAPER] = {
    NC_("Sudoku technique", "Skyscraper"),
    N_("Two parallel lines each have two places for a digit, and one place of each is level "
       "with the other. Those two cannot both have it, so one of the far ends does."),
  },
  [SUDOKU_TWO_STRING_KITE] = {
    NC_("Sudoku technique", "Two-string kite"),
    N_("A row and a column each have two places for a digit, and one place of each lies in "
       "the same box. Those two cannot both have it, so one of the far ends does."),
  },
  [SUDOKU_EMPTY_RECTANGLE] = {
    NC_("Sudoku technique", "Empty rectangle"),
    N_("A box has a digit only along one row and one column, and a line elsewhere has two "
       "places for it. One place rules a cell out directly, and the other by pushing the "
       "box’s digit into line with it."),
  },
  [SUDOKU_XY_WING] = {
    NC_("Sudoku technique", "XY-Wing"),
    N_("A cell has two candidates, and each would force a different cell to the same third "
       "digit. That digit goes from every cell that shares a row, column or box with both "
       "of those."),
  },
  [SUDOKU_XYZ_WING] = {
    NC_("Sudoku technique", "XYZ-Wing"),
    N_("A cell has three candidates. Two of them would each force another cell to the "
       "third. That digit goes from every cell that shares a row, column or box with all "
       "three."),
  },
  [SUDOKU_W_WING] = {
    NC_("Sudoku technique", "W-Wing"),
    N_("Two cells have the same two candidates. If both took the first, some row, column or "
       "box would have no place for it. So one takes the second, which goes from every cell "
       "that both rule out."),
  },
  [SUDOKU_UNIQUE_RECTANGLE] = {
    NC_("Sudoku technique", "Unique rectangle"),
    N_("Four corners in two boxes, none of them a given, cannot hold just two digits: "
       "swapping them would give a second solution. Whatever would force that can be "
       "removed. The same goes for a longer loop of corners."),
  },
  [SUDOKU_BUG] = {
    NC_("Sudoku technique", "Bivalue universal grave"),
    N_("A grid in which every empty cell has two candidates, each twice in its row, column "
       "and box, never has just one solution. If only one extra candidate prevents that, it "
       "is true."),
  },
  [SUDOKU_X_CHAIN] = {
    NC_("Sudoku technique", "X-Chain"),
    N_("Follow one digit: if it is not here it must be there, so not there, and so on. One "
       "end of the chain has the digit, so cells that both ends rule out lose it."),
  },
  [SUDOKU_XY_CHAIN] = {
    NC_("Sudoku technique", "XY-Chain"),
    N_("Follow cells with two candidates, each forcing the next. If the first is not a "
       "certain digit, the last is. Cells that both ends rule out lose that digit."),
  },
  [SUDOKU_AIC] = {
    NC_("Sudoku technique", "Alternating chain"),
    N_("Links alternate: “if not this, then that” and “if that, then not the next”. One end "
       "of the chain is always true, so whatever both ends rule out can be removed."),
  },
  [SUDOKU_ALS_XZ] = {
    NC_("Sudoku technique", "Almost locked sets"),
    N_("A group of cells with one more candidate than cells uses all of them but one. If "
       "two such groups cannot both have some digit, one of them uses all its others."),
  },
  [SUDOKU_KEY_DIGIT] = {
    NC_("Sudoku technique", "Key digit"),
    N_("Suppose a candidate is true, and follow that digit alone. If some row, column or "
       "box is left with no place for it, the candidate is false."),
  },
  [SUDOKU_FORCING_CHAIN] = {
    NC_("Sudoku technique", "Forcing chain"),
    N_("Suppose a candidate is true, and follow everything that it forces. If a cell is "
       "left with no candidate, or a digit with no place, the candidate is false."),
  },
  [SUDOKU_SEARCH] = {
    NC_("Sudoku technique", "Search"),
    N_("When no technique applies, guess where there are fewest choices, and go on by "
       "logic. At a dead end, go back and remove the guess."),
  },
};

const char *
sudoku_words_technique (SudokuTechnique technique)
{
  g_return_val_if_fail (technique < SUDOKU_N_TECHNIQUES, NULL);
  return g_dpgettext2 (GETTEXT_PACKAGE, "Sudoku technique", texts[technique].name);
}

const char *
sudoku_words_how_it_works (SudokuTechnique technique)
{
  g_return_val_if_fail (technique < SUDOKU_N_TECHNIQUES, NULL);
  return _ (texts[technique].how_it_works);
}

const char *
sudoku_words_level (SudokuLevel level)
{
  static const char *const names[SUDOKU_N_LEVELS] = {
    [SUDOKU_LEVEL_EASY] = NC_ ("Sudoku level", "Easy"),
    [SUDOKU_LEVEL_MEDIUM] = NC_ ("Sudoku level", "Medium"),
    [SUDOKU_LEVEL_HARD] = NC_ ("Sudoku level", "Hard"),
    [SUDOKU_LEVEL_EXPERT] = NC_ ("Sudoku level", "Expert"),
    [SUDOKU_LEVEL_EXTREME] = NC_ ("Sudoku level", "Extreme"),
  };

  g_return_val_if_fail (level < SUDOKU_N_LEVELS, NULL);
  return g_dpgettext2 (GETTEXT_PACKAGE, "Sudoku level", names[level]);
}

char *
sudoku_words_rating (int rating)
{
  return g_strdup_printf ("%d.%d", rating / 10, rating % 10);
}

static int
compare_ratings (gconstpointer a, gconstpointer b, gpointer unused)
{
  return sudoku_technique_rating (*(const SudokuTechnique *) a) -
         sudoku_technique_rating (*(const SudokuTechnique *) b);
}

char *
sudoku_words_techniques (SudokuTechniques techniques)
{
  SudokuTechnique chosen[SUDOKU_N_TECHNIQUES];
  const char *names[SUDOKU_N_TECHNIQUES + 1] = { NULL };
  int count = 0;

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (sudoku_techniques_has (techniques, technique))
      chosen[count++] = technique;
  g_qsort_with_data (chosen, count, sizeof *chosen, compare_ratings, NULL);
  for (int i = 0; i < count; i++)
    names[i] = sudoku_words_technique (chosen[i]);
  return words_list_and (names);
}

char *
sudoku_words_level_and_rating (int rating)
{
  g_autofree char *number = sudoku_words_rating (rating);

  return g_strdup_printf ("%s · %s", sudoku_words_level (sudoku_level_of_rating (rating)), number);
}
