#include "model/sudoku/narration.h"

#include <glib/gi18n-lib.h>

#include "model/sudoku/progress.h"
#include "words/list.h"
#include "words/sudoku/diagnosis.h"
#include "words/sudoku/step.h"
#include "words/sudoku/techniques.h"

static TriNarration
tell (const char *heading, const char *sentence)
{
  return tri_narration_make (heading, g_strdup (sentence));
}

static int
count_givens (const SudokuStatus *status)
{
  return sudoku_grid_count_filled (&status->state.game.record.givens);
}

static char *
name_level (const SudokuStatus *status)
{
  if (status->rating == NULL)
    return NULL;

  /* Translators: a level such as "Hard", its number, and the number of levels. */
  return g_strdup_printf (_ ("%1$s: level %2$d of %3$d."),
                          sudoku_words_level (status->rating->level),
                          (int) status->rating->level + 1, SUDOKU_N_LEVELS);
}

static TriNarration
narrate_many (const SudokuStatus *status)
{
  const char *heading = sudoku_state_is_being_typed (&status->state) ? _ ("Type in the puzzle")
                                                                     : _ ("More than one solution");
  TriNarration told;

  if (count_givens (status) < SUDOKU_FEWEST_GIVENS - 1)
    return tell (_ ("Type in the puzzle"),
                 _ ("Type only the printed digits, row by row, with Space for each other cell. "
                    "Return ends a row."));
  told = tell (
    heading,
    _ ("So far it has many solutions. If you have typed every given, one is wrong or missing."));
  if (!sudoku_state_is_being_typed (&status->state))
    told.links[0] = (TriOffer){ _ ("Compare Two Solutions"), "sudoku.compare" };
  return told;
}

static TriNarration
narrate_preview (const SudokuStatus *status, const SudokuRepair *repair)
{
  const TriOffer take = { _ ("Use This Fix"), "sudoku.take-repair" };
  const TriOffer next = { _ ("Next Fix"), "sudoku.next-repair" };
  int n = sudoku_status_count_repairs (status), number = status->state.options.previewed;
  gboolean stands_out = status->diagnosis->shortlist.count == 1 && number == 1;

  return (TriNarration){
    .heading =
      /* Translators: %1$d is this fix’s number; %2$d how many there are. */
    n > 1 ? g_strdup_printf (_ ("Fix %1$d of %2$d"), number, n) : sudoku_words_suspicion (repair),
    .sentence = sudoku_words_repair (repair),
    .aside = g_strdup (
      stands_out
        ? _ ("Does the grid now match the original?")
        : _ (
            "Other fixes work too, and each gives another puzzle. Use this one only if it matches the original.")),
    .next = stands_out ? take : next,
    .links = { !stands_out ? take
               : n > 1     ? next
                           : (TriOffer){ NULL },
               { _ ("Back to Typing"), "sudoku.enter" } },
  };
}

/* The original decides, so the person looks there before the program names a digit. No blue button
 * leads to a fix that is only one of several. */
static TriNarration
narrate_slip (const SudokuStatus *status, SudokuDoubt doubt)
{
  const SudokuDiagnosis *diagnosis = status->diagnosis;
  gboolean has_many = status->verdict == SUDOKU_VERDICT_MANY_SOLUTIONS;
  int n_cells = sudoku_cells_count (doubt.suspects);
  TriNarration told = { NULL };
  const char *advice;

  if (diagnosis->shortlist.count == 1) {
    told.heading = sudoku_words_suspicion (&diagnosis->repairs[0]);
    advice = _ ("Compare what is marked with the original, and retype it if it differs.");
    told.next = (TriOffer){ _ ("Preview a Fix"), "sudoku.next-repair" };
  } else {
    told.heading = g_strdup_printf (
      ngettext ("Check the %d marked cell", "Check the %d marked cells", n_cells), n_cells);
    advice = _ (
      "Several fixes are about equally likely, so only the original can tell. Compare each marked cell with it, and retype what differs.");
    told.links[0] = (TriOffer){ _ ("See the Fixes"), "sudoku.next-repair" };
  }
  told.sentence = words_then (
    g_strdup (has_many ? _ ("Many solutions fit.") : _ ("No solution fits.")), g_strdup (advice));
  told.aside = doubt.has_oddity ? sudoku_words_oddities (&status->state.options.oddities)
                                : g_strdup (_ ("If nothing differs there, check every row."));
  if (has_many)
    told.links[1] = (TriOffer){ _ ("Compare Two Solutions"), "sudoku.compare" };
  return told;
}

static TriNarration
narrate_oddity (const SudokuStatus *status, SudokuDoubt doubt)
{
  gboolean has_marks = sudoku_cells_any (doubt.suspects);

  return (TriNarration){
    .heading = g_strdup (has_marks ? _ ("Check what is marked") : _ ("Check every row")),
    .sentence = words_then (sudoku_words_oddities (&status->state.options.oddities),
                            g_strdup (_ ("Compare with the original, and retype what differs."))),
    .links = { { _ ("Nothing Differs"), "sudoku.seek-slip" } },
  };
}

/* For givens that do not have exactly one solution. */
static TriNarration
narrate_fault (const SudokuStatus *status)
{
  TriNarration told;

  if (status->verdict == SUDOKU_VERDICT_MANY_SOLUTIONS) {
    told = narrate_many (status);
  } else {
    told = tri_narration_make (
      _ ("A given is wrong"),
      status->diagnosis != NULL ? sudoku_words_diagnosis (status->diagnosis) : g_strdup (""));
    told.aside = g_strdup (_ ("Go to the wrong digit and retype it."));
  }
  if (status->state.mode != SUDOKU_MODE_ENTER)
    told.next = (TriOffer){ _ ("Edit Givens"), "sudoku.enter" };
  else if (sudoku_status_count_repairs (status) > 0)
    told.next = (TriOffer){ _ ("Find the Slip"), "sudoku.seek-slip" };
  return told;
}

static TriNarration
narrate_ready (const SudokuStatus *status)
{
  const TriOffer play = { _ ("Play with Hints"), "sudoku.mode::play" };
  int n = count_givens (status);
  TriNarration told = tri_narration_make (
    _ ("Ready to play"),
    g_strdup_printf (
      ngettext (
        "It has %d given and one solution. A typing slip can go unnoticed, so compare it with the original.",
        "It has %d givens and one solution. A typing slip can go unnoticed, so compare it with the original.",
        n),
      n));

  told.aside = name_level (status);
  if (sudoku_state_is_in_list (&status->state) ||
      sudoku_game_has_pencil_work (&status->state.game)) {
    told.next = play;
    told.links[0] = (TriOffer){ _ ("Show the Solution"), "page.solve" };
  } else {
    told.next = (TriOffer){ _ ("Add My Own Digits"), "sudoku.start-copying" };
    told.links[0] = play;
  }
  return told;
}

static TriNarration
narrate_begun (const SudokuStatus *status)
{
  return (TriNarration){
    .heading = sudoku_progress_of_game (&status->state.game),
    .sentence = g_strdup (_ ("Your digits and notes are kept. Go on, or choose another puzzle.")),
    .aside = name_level (status),
    .next = { _ ("Go On Playing"), "sudoku.mode::play" },
    .links = { { _ ("Start This Puzzle Over"), "sudoku.start-over" } },
  };
}

static TriNarration
narrate_entering (const SudokuStatus *status)
{
  int n = count_givens (status);
  SudokuDoubt doubt = sudoku_status_doubt (status);
  TriNarration told;

  if (n == 0 && (!status->state.options.started || status->state.mode != SUDOKU_MODE_ENTER)) {
    told = tell (_ ("Play, or get unstuck"),
                 _ ("Each row, column and box takes the digits 1 to 9 once."));
    told.is_empty = TRUE;
  } else if (sudoku_status_preview (status) != NULL) {
    told = narrate_preview (status, sudoku_status_preview (status));
  } else if (doubt.kind != SUDOKU_DOUBT_NONE) {
    told = (doubt.kind == SUDOKU_DOUBT_SLIP ? narrate_slip : narrate_oddity) (status, doubt);
  } else if (status->verdict != SUDOKU_VERDICT_UNIQUE) {
    told = narrate_fault (status);
  } else if (sudoku_state_is_in_list (&status->state) &&
             sudoku_game_has_pencil_work (&status->state.game)) {
    told = narrate_begun (status);
  } else {
    told = narrate_ready (status);
  }
  if (status->state.list != NULL && !sudoku_state_is_in_list (&status->state))
    told.links[1] = (TriOffer){ _ ("Back to the List"), "sudoku.back-to-list" };
  return told;
}

static TriNarration
narrate_step (const SudokuStep *step, const SudokuPosition *position, guint link)
{
  return (TriNarration){
    .heading = sudoku_words_step_purpose (step),
    .sentence = sudoku_words_step (step, position, (int) link),
    .links = { { sudoku_words_technique (step->technique), "sudoku.techniques" } },
  };
}

static const char *
name_mending (const SudokuHint *hint)
{
  if (hint->kind == SUDOKU_HINT_WRONG_NOTES)
    return _ ("Refill the Notes");
  return sudoku_cells_count (hint->mistakes) == 1 ? _ ("Erase It") : _ ("Erase Them");
}

static TriNarration
narrate_hint (const SudokuStatus *status)
{
  const SudokuHint *hint = status->hint;
  const SudokuPosition *position = &status->played.position;
  const TriOffer close = { _ ("Close Hint"), "sudoku.dismiss-hint" };
  SudokuHintStage stage = sudoku_status_hint_stage (status);
  TriNarration told;

  if (sudoku_status_hint_is_mistake (status)) {
    told =
      tri_narration_make (sudoku_cells_count (hint->mistakes) == 1 ? _ ("First, a mistake")
                                                                   : _ ("First, some mistakes"),
                          sudoku_words_hint (hint, position, stage));
    told.next.label = stage == SUDOKU_HINT_PROOF ? name_mending (hint) : _ ("Show Where");
  } else if (hint->step == NULL) {
    told = tri_narration_make (_ ("No hint"), sudoku_words_hint (hint, position, stage));
    told.next = close;
    return told;
  } else if (stage == SUDOKU_HINT_PROOF) {
    told = narrate_step (hint->step, position, status->hint_link);
    told.next.label = _ ("Make the Step");
  } else {
    told =
      tri_narration_make (stage == SUDOKU_HINT_WHERE ? _ ("Where to look") : _ ("What to look for"),
                          sudoku_words_hint (hint, position, stage));
    told.next.label = stage == SUDOKU_HINT_WHERE ? _ ("Tell Me More") : _ ("Show Why");
  }
  if (hint->route_length > 1 && stage != SUDOKU_HINT_TECHNIQUE)
    told.aside = g_strdup_printf (ngettext ("The next digit is %u step away, counting this one.",
                                            "The next digit is %u steps away, counting this one.",
                                            hint->route_length),
                                  hint->route_length);
  told.next.action = "sudoku.hint";
  told.links[1] = close;
  return told;
}

static const char *
explain_tool (const SudokuOptions *options)
{
  if (options->tool == SUDOKU_TOOL_LIGHT)
    return _ ("Choose a digit to light every cell where it can still go.");
  if (options->tool == SUDOKU_TOOL_NOTE_COLOUR)
    return _ ("Choose a colour, then click a note, or press Shift with its digit.");
  if (options->tool == SUDOKU_TOOL_COLOUR)
    return options->digit_first ? _ ("Choose a colour, then click the cells.")
                                : _ ("Select cells, then choose their colour.");
  if (options->tool == SUDOKU_TOOL_CORNER)
    return _ ("Corner notes are on: mark where in a box a digit can go.");
  if (options->notes_mode)
    return _ ("Notes are on: digits go in small.");
  return options->digit_first ? _ ("Choose a digit, then click the cells where it goes.")
                              : _ ("Click a cell, then choose its digit.");
}

/* What a screen reader could not tell from the cursor's cell alone; else NULL. */
static char *
describe_choices (const SudokuOptions *options)
{
  int n_selected = sudoku_cells_count (options->selection);

  if (n_selected > 1)
    return g_strdup_printf (ngettext ("%d cell is selected.", "%d cells are selected.", n_selected),
                            n_selected);
  if (options->picked != 0)
    return g_strdup_printf (_ ("Key %d is chosen."), options->picked);
  if (options->lit != 0)
    return g_strdup_printf (_ ("The places for %d are lit."), options->lit);
  return options->lights_pairs ? g_strdup (_ ("Cells with two candidates are lit.")) : NULL;
}

static char *
prompt_to_play (const SudokuState *state)
{
  if (state->options.goal != SUDOKU_NO_GOAL)
    return g_strdup_printf (_ ("The next step is this technique: %s. Can you find it?"),
                            sudoku_words_technique (state->options.goal));
  if (sudoku_grid_find_clash (&state->game.record.digits, NULL))
    return g_strdup (
      _ ("The marked digits clash: a row, a column or a box holds each digit once."));
  if (state->options.lists_steps)
    return g_strdup (_ ("Choose a step to see its proof."));
  return g_strdup (explain_tool (&state->options));
}

static TriNarration
narrate_playing (const SudokuStatus *status)
{
  const SudokuState *state = &status->state;
  int left = SUDOKU_CELLS - sudoku_grid_count_filled (&state->game.record.digits);
  TriNarration told;

  if (state->options.paused) {
    told = tell (_ ("Paused"), _ ("The grid is hidden while the clock stands still."));
    told.next = (TriOffer){ _ ("Resume"), "sudoku.paused" };
  } else if (status->hint != NULL) {
    told = narrate_hint (status);
  } else if (sudoku_game_is_won (&state->game)) {
    told = tell (_ ("Solved"), _ ("Every row, column and box is complete. Well done!"));
    told.next = sudoku_state_has_next_puzzle (state)
                  ? (TriOffer){ _ ("Next Puzzle"), "sudoku.next-puzzle" }
                  : (TriOffer){ _ ("New Puzzle"), "sudoku.new" };
  } else if (status->verdict != SUDOKU_VERDICT_UNIQUE) {
    told = narrate_entering (status);
  } else if (state->options.copying) {
    told = tell (_ ("My own digits so far"),
                 _ ("Click a cell and type what you wrote there, or type through the rows as "
                    "before. The hint checks your digits first."));
    told.next = (TriOffer){ _ ("Hint"), "sudoku.hint" };
    told.links[0] = (TriOffer){ _ ("Show the Solution"), "page.solve" };
  } else {
    told = (TriNarration){
      .heading = g_strdup_printf (ngettext ("%d cell to go", "%d cells to go", left), left),
      .sentence = prompt_to_play (state),
      .aside = describe_choices (&state->options),
      .next = { _ ("Hint"), "sudoku.hint" },
    };
    if (told.aside == NULL)
      told.aside = name_level (status);
  }
  if (sudoku_state_is_in_list (state) && told.links[1].label == NULL)
    told.links[1] = (TriOffer){ _ ("Back to the List"), "sudoku.mode::enter" };
  return told;
}

static TriNarration
narrate_rivals (const SudokuStatus *status)
{
  guint step = status->state.place.step;
  TriNarration told = tri_narration_make (_ ("More than one solution"), NULL);

  if (step == 1)
    told.sentence = g_strdup (_ (
      "The puzzle has many solutions, and this is one of them. Another differs in the marked cells."));
  else if (step == 2)
    told.sentence =
      g_strdup (_ ("This is another solution. It differs from the first in the marked cells."));
  else if (status->diagnosis != NULL)
    told.sentence = sudoku_words_diagnosis (status->diagnosis);
  else
    told.sentence = g_strdup (
      _ ("The puzzle has many solutions. Each marked cell shows its digit in two of them."));
  told.next = (TriOffer){ _ ("Edit Givens"), "sudoku.enter" };
  return told;
}

static const char *
describe_start (const SudokuStatus *status)
{
  const SudokuGrid *digits = &status->state.game.record.digits;
  const SudokuPosition *start = &status->explained.position;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (digits->cells[cell] != 0 &&
        digits->cells[cell] != sudoku_status_solution (status)->cells[cell])
      return _ ("The explanation starts from where you stand, without your wrong entries.");
  if (!sudoku_grid_equal (&start->givens, &start->digits))
    return _ ("The explanation starts from where you stand.");
  return _ ("Step through the solution, or click an empty cell to see why its digit goes there.");
}

static TriNarration
narrate_explaining (const SudokuStatus *status)
{
  SudokuMoment moment = sudoku_status_moment (status);
  gboolean is_at_end = status->state.place.step == SUDOKU_PLACE_END;
  gboolean is_stuck =
    status->trace != NULL && sudoku_trace_end (status->trace) == SUDOKU_TRACE_STUCK;
  TriNarration told;

  if (moment.step != NULL)
    told = narrate_step (moment.step, moment.position, status->state.place.link);
  else if (!is_at_end)
    told = tell (_ ("Step by step"), describe_start (status));
  else
    told = tell (
      _ ("The solution"),
      is_stuck
        ? _ ("This is the only solution, but the techniques that are switched on do not reach it.")
        : _ ("This is the only solution. Click a digit to see why it goes there."));
  if (moment.step == NULL && status->rating != NULL && status->rating->needed != 0) {
    g_autofree char *techniques = sudoku_words_techniques (status->rating->needed);
    g_autofree char *rating = sudoku_words_rating (status->rating->rating);

    /* Translators: a list of techniques, and a number such as "3.2". */
    told.aside = g_strdup_printf (_ ("Techniques needed: %1$s. Sudoku Explainer rating: %2$s."),
                                  techniques, rating);
  }
  told.next = (TriOffer){ is_at_end ? _ ("Show the Steps") : _ ("Next Step"), "sudoku.next-step" };
  return told;
}

static TriNarration
narrate_search (const SudokuStatus *status)
{
  const SudokuRun *run = sudoku_status_run (status);
  TriNarration told = tri_narration_make (sudoku_words_backtrack_heading (run, &status->search),
                                          sudoku_words_backtrack_step (run, &status->search));
  g_autofree char *positions = words_number (status->search.positions);
  gboolean is_at_end = run != NULL && status->search.step == run->end.step;

  if (!is_at_end)
    /* Translators: a position is a state of the grid that a search reaches. */
    told.aside = g_strdup_printf (_ ("Positions so far: %s"), positions);
  told.next = (TriOffer){ is_at_end ? _ ("Show the Steps") : _ ("Next Step"), "sudoku.next-step" };
  told.links[0] = (TriOffer){ _ ("Stop Watching"), "sudoku.watching" };
  told.shows_steps = TRUE;
  told.is_board_alone = status->state.options.watching.figure == SUDOKU_FIGURE_NONE;
  return told;
}

/* The blue button walks the links before it goes on. */
static void
lead_along_chain (const SudokuStatus *status, TriNarration *told)
{
  SudokuShownStep chain = sudoku_status_chain (status);
  /* Link by link, the playback shows the whole chain after its last link. */
  gboolean was_walked = chain.link == 0 && status->hint == NULL && status->state.options.by_link;

  if (!status->state.options.lists_links)
    told->links[1] = (TriOffer){ _ ("List the Links"), "sudoku.lists-links" };
  if (chain.link > 0) {
    g_free (told->heading);
    /* Translators: a link of a chain, and how many it has. */
    told->heading = g_strdup_printf (_ ("Link %1$d of %2$d"), chain.link, chain.step->n_links);
  }
  if (was_walked || chain.link >= chain.step->n_links)
    return;
  if (status->hint != NULL)
    told->links[0] = told->next;
  told->next =
    (TriOffer){ chain.link == 0 ? _ ("Follow the Chain") : _ ("Next Link"), "sudoku.next-link" };
}

TriNarration
sudoku_narrate (const SudokuStatus *status)
{
  gboolean is_explaining = sudoku_status_is_explaining (status) && count_givens (status) > 0;
  TriNarration told;

  if (sudoku_status_is_watching (status))
    return narrate_search (status);
  if (status->state.mode == SUDOKU_MODE_PLAY)
    told = narrate_playing (status);
  else if (!is_explaining)
    told = narrate_entering (status);
  else if (sudoku_status_rivals (status) != NULL)
    told = narrate_rivals (status);
  else
    told = narrate_explaining (status);
  if (sudoku_status_chain (status).step != NULL)
    lead_along_chain (status, &told);
  told.shows_steps = is_explaining || sudoku_status_get_length (status) > 0;
  return told;
}

char *
sudoku_narrate_caption (const SudokuStatus *status)
{
  g_auto (TriNarration) told = sudoku_narrate (status);
  SudokuShownStep proof = sudoku_status_proof (status);

  if (proof.step != NULL)
    return proof.link > 0 ? sudoku_words_link (proof.step, proof.position, proof.link)
                          : sudoku_words_step_caption (proof.step, proof.position);
  if (!sudoku_status_is_explaining (status) || sudoku_status_solution (status) == NULL)
    return g_steal_pointer (&told.sentence);
  return g_strdup (status->state.place.step == SUDOKU_PLACE_END ? _ ("The solution.")
                                                                : _ ("The puzzle."));
}

char *
sudoku_narrate_left_out (SudokuCollection *collection)
{
  guint n = sudoku_collection_get_n_problems (collection);

  if (n == 0)
    return NULL;
  return g_strdup_printf (
    /* Translators: %2$s is a whole sentence that says what is wrong. */
    ngettext ("%1$u puzzle was left out. %2$s", "%1$u puzzles were left out. The first: %2$s", n),
    n, sudoku_collection_get_first_problem (collection));
}
