/* HoDoKu's regression library: positions, each with the result that one technique must give. */

#include "solver/sudoku/logic/hint.h"
#include "support/data.h"
#include "support/sudoku/proof.h"
#include "support/sudoku/samples.h"

typedef enum {
  ARTICLE,  /* one step has exactly the result, in every case */
  PATTERN,  /* one step has the result, and maybe more */
  COMPOUND, /* the library merges several steps of ours into one */
  N_GROUPS,
} Group;

static const struct {
  const char *codes;
  SudokuTechnique technique;
  Group group;
} kinds[] = {
  { "0000", SUDOKU_FULL_HOUSE, ARTICLE },
  { "0002", SUDOKU_HIDDEN_SINGLE, ARTICLE },
  { "0003", SUDOKU_NAKED_SINGLE, ARTICLE },
  { "0100", SUDOKU_POINTING, ARTICLE },
  { "0101", SUDOKU_CLAIMING, ARTICLE },
  { "0110-1 0200", SUDOKU_NAKED_PAIR, ARTICLE },
  { "0111-1 0201", SUDOKU_NAKED_TRIPLE, ARTICLE },
  { "0202", SUDOKU_NAKED_QUAD, ARTICLE },
  { "0210", SUDOKU_HIDDEN_PAIR, ARTICLE },
  { "0211", SUDOKU_HIDDEN_TRIPLE, ARTICLE },
  { "0212", SUDOKU_HIDDEN_QUAD, ARTICLE },
  { "0300", SUDOKU_X_WING, ARTICLE },
  { "0301", SUDOKU_SWORDFISH, ARTICLE },
  { "0302", SUDOKU_JELLYFISH, ARTICLE },
  { "0310 0311 0312 0320 0321 0322", SUDOKU_FINNED_FISH, PATTERN },
  { "03111 03121 03211 03221", SUDOKU_FINNED_FISH, COMPOUND },
  { "0400", SUDOKU_SKYSCRAPER, PATTERN },
  { "0401", SUDOKU_TWO_STRING_KITE, PATTERN },
  { "0404", SUDOKU_TWO_STRING_KITE, COMPOUND },
  { "0402 0402-1", SUDOKU_EMPTY_RECTANGLE, PATTERN },
  { "0405", SUDOKU_EMPTY_RECTANGLE, COMPOUND },
  { "0600-1 0600-2 0601-1 0601-2 0602-1 0602-2 0603-1 0603-2 0604-1 0604-2 0605-1 0605-2 0606-1 "
    "0606-2 0607-1 0608-1",
    SUDOKU_UNIQUE_RECTANGLE, PATTERN },
  { "0610", SUDOKU_BUG, PATTERN },
  { "0403 0701", SUDOKU_X_CHAIN, PATTERN },
  { "0702", SUDOKU_XY_CHAIN, PATTERN },
  { "0703", SUDOKU_XY_CHAIN, COMPOUND },
  { "0706 0707-1 0707-2 0708-1 0708-2 0709-1 0710-1 0710-2 0711-1 0711-2", SUDOKU_AIC, PATTERN },
  { "0800", SUDOKU_XY_WING, PATTERN },
  { "0801", SUDOKU_XYZ_WING, PATTERN },
  { "0803", SUDOKU_W_WING, PATTERN },
  { "0901-1 0901-2", SUDOKU_ALS_XZ, PATTERN },
};

typedef struct {
  SudokuPosition position;
  char solution[SUDOKU_CELLS + 1];
  SudokuDigits eliminations[SUDOKU_CELLS];
  SudokuDigits placements[SUDOKU_CELLS];
} Case;

/* Each candidate is a digit, a row and a column. */
static void
read_candidates (const char *text, SudokuDigits cells[SUDOKU_CELLS])
{
  g_auto (GStrv) items = g_strsplit (text, " ", -1);

  for (char **item = items; *item != NULL; item++)
    if (strlen (*item) == 3)
      cells[sudoku_cell_at ((*item)[1] - '1', (*item)[2] - '1')] |= sudoku_digit_bit (**item - '0');
}

static Case
read_case (char **fields)
{
  SudokuDigits removed[SUDOKU_CELLS] = { 0 };
  SudokuGrid givens = { 0 };
  SudokuGrid entries = { 0 };
  Case result = { 0 };
  const char *at = fields[3];

  for (int cell = 0; cell < SUDOKU_CELLS; cell++, at++) {
    SudokuGrid *grid = *at == '+' ? &entries : &givens;

    at += *at == '+';
    grid->cells[cell] = *at == '.' ? 0 : *at - '0';
  }

  TestSample sample = test_sample_from_givens (&givens);
  result.position = sample.start;
  g_strlcpy (result.solution, sample.solution, sizeof result.solution);
  read_candidates (fields[4], removed);
  read_candidates (fields[5], result.eliminations);
  read_candidates (fields[6], result.placements);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (entries.cells[cell] != 0)
      sudoku_position_place (&result.position, cell, entries.cells[cell]);
    result.position.candidates[cell] &= ~removed[cell];
  }
  return result;
}

static gboolean
covers (const SudokuDigits *found, const SudokuDigits *expected)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if ((expected[cell] & ~found[cell]) != 0)
      return FALSE;
  return TRUE;
}

/* The strictest group whose rule the steps meet, or N_GROUPS. Checks the steps as it goes. */
static Group
match (const Case *wanted, SudokuTechnique technique)
{
  g_autoptr (GPtrArray) steps =
    sudoku_open_steps (&wanted->position, sudoku_technique_bit (technique), NULL);
  SudokuDigits together[SUDOKU_CELLS] = { 0 };
  SudokuDigits none[SUDOKU_CELLS] = { 0 };
  Group best = N_GROUPS;

  for (guint i = 0; i < steps->len; i++) {
    const SudokuStep *step = steps->pdata[i];
    SudokuDigits placements[SUDOKU_CELLS] = { 0 };

    g_assert_cmpstr (test_check_proof (step, &wanted->position), ==, NULL);
    g_assert_cmpstr (test_check_results (step, wanted->solution), ==, NULL);
    placements[step->placement.cell] = sudoku_digit_bit (step->placement.digit);
    if (covers (placements, wanted->placements) &&
        covers (step->eliminations, wanted->eliminations))
      best = MIN (best, covers (wanted->eliminations, step->eliminations) ? ARTICLE : PATTERN);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      together[cell] |= step->eliminations[cell];
  }
  if (covers (none, wanted->placements) && covers (together, wanted->eliminations))
    best = MIN (best, COMPOUND);
  return best;
}

static int
find_kind (const char *code)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_auto (GStrv) codes = g_strsplit (kinds[i].codes, " ", -1);

    if (g_strv_contains ((const char *const *) codes, code))
      return (int) i;
  }
  return -1;
}

static void
test_expected_results (void)
{
  g_auto (GStrv) lines = test_public_lines ("sudoku/reglib-1.3.txt");
  int cases[N_GROUPS] = { 0 };
  int found[N_GROUPS] = { 0 };
  int exact[N_GROUPS] = { 0 };

  if (lines == NULL)
    return;
  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, ":", -1);
    int kind = **line == ':' ? find_kind (fields[1]) : -1;
    if (kind < 0)
      continue;

    Case wanted = read_case (fields);
    Group group = kinds[kind].group;
    Group met = match (&wanted, kinds[kind].technique);
    cases[group]++;
    found[group] += met <= group;
    exact[group] += met == ARTICLE;
    if (met > group)
      g_test_message ("missed a case of %s: %s", fields[1], fields[5]);
  }

  for (Group group = 0; group < N_GROUPS; group++) {
    g_test_message ("group %d: %d of %d found, %d exactly", group, found[group], cases[group],
                    exact[group]);
    g_assert_cmpint (found[group] * 100, >=, cases[group] * 95);
  }
  g_assert_cmpint (exact[ARTICLE], ==, 382);
}

/* The library's near misses, in which the pattern must not be seen. */
static void
test_near_misses (void)
{
  g_auto (GStrv) lines = test_public_lines ("sudoku/reglib-1.3.txt");
  int count = 0;

  if (lines == NULL)
    return;
  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, ":", -1);
    if (**line != ':' || !g_str_has_suffix (fields[1], "-x"))
      continue;

    Case unwanted = read_case (fields);
    gboolean grave = g_str_equal (fields[1], "0610-x");
    g_assert_cmpint (match (&unwanted, grave ? SUDOKU_BUG : SUDOKU_UNIQUE_RECTANGLE), >, PATTERN);
    count++;
  }
  g_assert_cmpint (count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/library/expected-results", test_expected_results);
  g_test_add_func ("/sudoku/library/near-misses", test_near_misses);
  return g_test_run ();
}
