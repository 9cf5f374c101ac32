#include "io/installation.h"
#include "solver/sudoku/logic/example.h"
#include "words/sudoku/eureka.h"
#include "words/sudoku/hint.h"
#include "words/sudoku/step.h"
#include "words/sudoku/techniques.h"

/* What the guide holds in the default window, for a rare pattern with much to name. */
enum {
  MAX_LENGTH = 290
};

static void
assert_sentence (char *sentence, const char *expected)
{
  g_assert_cmpstr (sentence, ==, expected);
  g_free (sentence);
}

/* Row 1 is "12345678.", and the two 9s leave one place in the middle left box. */
static SudokuPosition
small_position (void)
{
  static const SudokuCandidate givens[] = { { 30, 9 }, { 42, 9 }, { 45, 4 }, { 46, 5 } };
  SudokuGrid grid = { { 1, 2, 3, 4, 5, 6, 7, 8 } };
  SudokuPosition position;

  for (guint i = 0; i < G_N_ELEMENTS (givens); i++)
    grid.cells[givens[i].cell] = givens[i].digit;
  sudoku_position_init (&position, &grid);
  return position;
}

static char *
say_step_at (const SudokuPosition *position, SudokuTechnique technique, int cell)
{
  g_autoptr (GPtrArray) steps =
    sudoku_open_steps (position, sudoku_technique_bit (technique), NULL);

  for (guint i = 0; i < steps->len; i++) {
    const SudokuStep *step = steps->pdata[i];

    if ((step->placement.digit != 0 && step->placement.cell == cell) ||
        step->eliminations[cell] != 0)
      return sudoku_words_step (step, position, 0);
  }
  return NULL;
}

static void
test_known_sentences (void)
{
  SudokuPosition position = small_position ();

  assert_sentence (say_step_at (&position, SUDOKU_FULL_HOUSE, 8),
                   "Only one cell of row 1 is empty, and only 9 is missing, so it goes in row 1, "
                   "column 9.");
  assert_sentence (say_step_at (&position, SUDOKU_NAKED_SINGLE, 8),
                   "What can go in row 1, column 9? Its row, column and box already hold the eight "
                   "other digits, so it must be 9.");
  assert_sentence (say_step_at (&position, SUDOKU_HIDDEN_SINGLE, 47),
                   "Where can 9 go in the middle left box? The 9s already on the board rule out "
                   "every empty cell but one: row 6, column 3.");

  position.candidates[79] = position.candidates[80] = sudoku_digit_bit (1) | sudoku_digit_bit (2);
  assert_sentence (
    say_step_at (&position, SUDOKU_NAKED_PAIR, 78),
    "The two cells r9c8 and r9c9 have only 1 and 2, so they take one each, and use both up in row 9 and the bottom right box. So the struck-out candidates can be removed.");

  position.candidates[80] = sudoku_digit_bit (2);
  assert_sentence (say_step_at (&position, SUDOKU_NAKED_SINGLE, 80),
                   "What can go in row 9, column 9? All its other candidates have been ruled out, "
                   "so it must be 2.");
}

static void
test_hidden_rectangle (void)
{
  SudokuPosition position = small_position ();
  SudokuStep step = { SUDOKU_UNIQUE_RECTANGLE,
                      SUDOKU_FORM_HIDDEN_CORNER,
                      .eliminations = { [66] = sudoku_digit_bit (7) },
                      .digits = sudoku_digit_bit (3),
                      .bases = sudoku_house_bit (7) | sudoku_house_bit (SUDOKU_FIRST_COLUMN + 3),
                      .key_digits = sudoku_digit_bit (3) | sudoku_digit_bit (7) };
  static const int corners[] = { 54, 57, 63, 66 };

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    sudoku_cells_add (&step.spots, corners[i]);
  assert_sentence (
    sudoku_words_step (&step, &position, 0),
    "The four marked corners cannot end up as just 3 and 7: swapping the two would break no rule, "
    "and give a second solution. Along row 8 and column 4, 3 fits only in a corner, so 7 in "
    "r8c4 would force just that: 3 in r7c4 and r8c1, and 7 in r7c1. So 7 can be "
    "removed from r8c4.");

  position.candidates[54] &= ~sudoku_digit_bit (7);
  g_autofree char *lacking = sudoku_words_step (&step, &position, 0);
  g_assert_nonnull (strstr (lacking, "a missing candidate does not"));
}

static void
check_text (char *text, gboolean chinese)
{
  g_autofree char *owned = text;

  g_assert_true (g_utf8_validate (owned, -1, NULL));
  if (g_utf8_strlen (owned, -1) > (chinese ? MAX_LENGTH * 2 / 3 : MAX_LENGTH))
    g_error ("“%s” is too long", owned);
  g_assert_false (g_regex_match_simple ("^$|[%\t\n]|\\(null\\)|  | [,.]|(?<![0-9])0", owned, 0, 0));
  /* A digit stands between spaces, but the number of a row or column does not. */
  if (chinese &&
      g_regex_match_simple ("[一-龥] [一-龥]|第 |\\d [行列]|(?!第)[一-龥]\\d|\\d(?![行列])[一-龥]",
                            owned, 0, 0))
    g_error ("“%s” is unevenly spaced", owned);
  if (chinese && strstr (owned, "X-Wing") == NULL)
    g_assert_false (g_regex_match_simple ("[a-z]{3}", owned, 0, 0));
}

static void
check_step (const SudokuStep *step, const SudokuPosition *position, gboolean chinese)
{
  SudokuHint hint = { SUDOKU_HINT_STEP, (SudokuStep *) step };

  for (int frame = 0; frame <= sudoku_step_count_frames (step); frame++)
    check_text (sudoku_words_step (step, position, frame), chinese);

  g_autofree char *in_full = sudoku_words_step_in_full (step, position);

  g_assert_false (g_regex_match_simple ("arrow|struck|marked|箭头|划掉|标出|\n|\t", in_full, 0, 0));
  check_text (sudoku_words_step_title (step), chinese);
  check_text (sudoku_words_step_result (step), chinese);
  check_text (sudoku_words_hint (&hint, position, SUDOKU_HINT_WHERE), chinese);
  check_text (sudoku_words_hint (&hint, position, SUDOKU_HINT_TECHNIQUE), chinese);
}

/* Of the steps open in each example, one of each technique and form, and a trace with guesses. */
static void
check_every_kind (gboolean chinese)
{
  SudokuTechniques guessing =
    sudoku_technique_bit (SUDOKU_NAKED_SINGLE) | sudoku_technique_bit (SUDOKU_SEARCH);

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++) {
    SudokuPosition position;
    g_autoptr (SudokuStep) example = sudoku_technique_example (technique, &position);
    g_autoptr (GPtrArray) steps = sudoku_open_steps (&position, SUDOKU_ALL_TECHNIQUES, NULL);
    g_autoptr (SudokuTrace) trace = sudoku_explain (&position, guessing, NULL);
    guint forms_seen[SUDOKU_N_TECHNIQUES] = { 0 };

    check_step (example, &position, chinese);
    for (guint i = steps->len; i-- > 0;) {
      const SudokuStep *step = steps->pdata[i];

      if ((forms_seen[step->technique] >> step->form & 1) == 0)
        check_step (step, &position, chinese);
      forms_seen[step->technique] |= 1U << step->form;
    }
    for (guint n = 0; n < sudoku_trace_length (trace); n++)
      if (sudoku_trace_step (trace, n)->technique == SUDOKU_SEARCH)
        check_step (sudoku_trace_step (trace, n), sudoku_trace_position (trace, n), chinese);
  }
}

static void
test_english (void)
{
  check_every_kind (FALSE);
}

static void
use_language (const char *language)
{
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  g_setenv ("LANGUAGE", language, TRUE);
  installation_set_up ();
}

static void
test_chinese (void)
{
  use_language ("zh_CN");
  if (g_str_equal (sudoku_words_level (SUDOKU_LEVEL_EASY), "Easy")) {
    g_test_skip ("This C library does not translate in the C.UTF-8 locale");
  } else {
    g_assert_cmpstr (sudoku_words_technique (SUDOKU_KEY_DIGIT), ==, "关键数删数法");
    check_every_kind (TRUE);
  }
  use_language ("en");
}

static void
test_hint_stages (void)
{
  SudokuPosition position = small_position ();
  g_autoptr (GPtrArray) steps =
    sudoku_open_steps (&position, sudoku_technique_bit (SUDOKU_FULL_HOUSE), NULL);
  SudokuHint hint = { SUDOKU_HINT_STEP, steps->pdata[0] };
  SudokuHint wrong = { SUDOKU_HINT_WRONG_ENTRY, NULL, { 11, 7 }, sudoku_cells_only (11) };
  g_autofree char *technique = sudoku_words_hint (&hint, &position, SUDOKU_HINT_TECHNIQUE);

  assert_sentence (sudoku_words_hint (&hint, &position, SUDOKU_HINT_WHERE), "Look at row 1.");
  g_assert_true (g_str_has_prefix (technique, "Full house. "));
  g_assert_null (strchr (technique, '9'));
  assert_sentence (sudoku_words_hint (&wrong, &position, SUDOKU_HINT_WHERE),
                   "One of your entries is wrong.");
  assert_sentence (sudoku_words_hint (&wrong, &position, SUDOKU_HINT_PROOF),
                   "The 7 in row 2, column 3 is wrong.");
  wrong.kind = SUDOKU_HINT_WRONG_NOTES;
  assert_sentence (sudoku_words_hint (&wrong, &position, SUDOKU_HINT_PROOF),
                   "The notes in row 2, column 3 leave out the right digit.");
  wrong.kind = SUDOKU_HINT_WRONG_ENTRY;
  wrong.mistakes = sudoku_cells_or (wrong.mistakes, sudoku_cells_only (0));
  assert_sentence (sudoku_words_hint (&wrong, &position, SUDOKU_HINT_PROOF),
                   "The digits in r1c1 and r2c3 are wrong.");
}

static void
test_chain_lines (void)
{
  SudokuPosition position = small_position ();
  SudokuLink links[] = {
    { SUDOKU_LINK_SUPPOSED, 5, sudoku_cells_only (10), TRUE, -1 },
    { SUDOKU_LINK_DIGIT_TAKEN, 5, sudoku_cells_only (15), FALSE, 1, .n_premises = 1 },
    { SUDOKU_LINK_CELL_TAKEN, 7, sudoku_cells_only (10), FALSE, -1, .n_premises = 1 },
    { SUDOKU_LINK_LAST_IN_HOUSE, 7,
      sudoku_cells_or (sudoku_cells_only (15), sudoku_cells_only (16)), TRUE, 1, .n_premises = 2,
      .premises = { 1, 2 } },
  };
  SudokuStep step = { SUDOKU_FORCING_CHAIN, .eliminations = { [10] = sudoku_digit_bit (5) },
                      .n_links = G_N_ELEMENTS (links), .links = links };

  assert_sentence (sudoku_words_eureka (&step),
                   "(5)r2c2-(5)r2c7; (5)r2c2-(7)r2c2; (5)r2c7&(7)r2c2=(7)r2c78 => r2c2<>5");
  assert_sentence (sudoku_words_link (&step, &position, 2),
                   "2. Since row 2 has its 5 in r2c2, there is no 5 in r2c7.");
  assert_sentence (sudoku_words_link (&step, &position, 3),
                   "3. (from 1) Since r2c2 is 5, it cannot be 7.");
}

static void
test_names (void)
{
  assert_sentence (sudoku_words_rating (105), "10.5");
  assert_sentence (sudoku_words_techniques (sudoku_technique_bit (SUDOKU_NAKED_QUAD) |
                                            sudoku_technique_bit (SUDOKU_X_WING) |
                                            sudoku_technique_bit (SUDOKU_POINTING)),
                   "Pointing, X-Wing and Naked quad");
  assert_sentence (sudoku_words_fold (SUDOKU_FOLD_SINGLES, 12), "12 singles");
  assert_sentence (sudoku_words_fold (SUDOKU_FOLD_DEAD_END, 7), "Wrong guess, 7 steps");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/words/known-sentences", test_known_sentences);
  g_test_add_func ("/sudoku/words/hidden-rectangle", test_hidden_rectangle);
  g_test_add_func ("/sudoku/words/hint-stages", test_hint_stages);
  g_test_add_func ("/sudoku/words/chain-lines", test_chain_lines);
  g_test_add_func ("/sudoku/words/names", test_names);
  g_test_add_func ("/sudoku/words/english", test_english);
  g_test_add_func ("/sudoku/words/chinese", test_chinese);
  return g_test_run ();
}
