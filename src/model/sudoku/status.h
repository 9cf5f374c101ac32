/* The Sudoku page at one moment: the state, and all that follows from it. Views only read it. */
#pragma once

#include "model/sudoku/state.h"
#include "solver/sudoku/diagnosis.h"
#include "words/sudoku/hint.h"

/* What steps are sought for. */
typedef struct {
  SudokuPosition position;
  SudokuTechniques techniques;
  gboolean wants_easiest; /* a hint is to be that step, needed or not, as practice promises */
} SudokuQuestion;

/* It owns what it points to. Each pointer is NULL until a job has brought it. */
typedef struct {
  SudokuState state;

  /* Of the givens. */
  SudokuVerdict verdict;
  SudokuSolutions solutions;
  SudokuRating *rating;
  SudokuDiagnosis *diagnosis;

  /* Of the game as the player has it. */
  SudokuQuestion played;
  SudokuHint *hint;
  guint hint_link;       /* of its chain, from 1; 0 for the whole */
  GPtrArray *open_steps; /* of SudokuStep */
  int open_index;        /* which of them the hint is, or -1 */

  /* Of the game without its mistakes, as it was last explained. */
  SudokuQuestion explained;
  SudokuTrace *trace;

  /* Of the givens, while backtracking is watched. After a jump, `search` waits for a job. */
  SudokuRuns *runs;
  SudokuBacktrack search;
} SudokuStatus;

typedef struct {
  const SudokuStep *step;         /* NULL at the start and the end */
  const SudokuPosition *position; /* before the step; without one, the start */
  SudokuGrid digits;              /* all that are on show, the step's own included */
  SudokuCells tentative;          /* those that stand on a guess */
} SudokuMoment;

/* A step whose proof is on show, in a hint or in the explanation. */
typedef struct {
  const SudokuStep *step; /* NULL for none */
  const SudokuPosition *position;
  int link; /* from 1; 0 for the whole */
} SudokuShownStep;

/* Why the person is asked to compare the givens with the original, and where. */
typedef struct {
  enum {
    SUDOKU_DOUBT_NONE,
    SUDOKU_DOUBT_ODDITY, /* something was odd in how they came, and no repair accounts for it */
    SUDOKU_DOUBT_SLIP,   /* the diagnosis has repairs */
  } kind;
  SudokuCells suspects;
  gboolean has_oddity; /* that is worth telling */
} SudokuDoubt;

/* The one thing that stands under the guide. */
typedef enum {
  SUDOKU_DETAIL_NONE,
  SUDOKU_DETAIL_PAD,
  SUDOKU_DETAIL_PUZZLES,
  SUDOKU_DETAIL_OPEN_STEPS,
  SUDOKU_DETAIL_STEPS,
  SUDOKU_DETAIL_LINKS,
  SUDOKU_DETAIL_SEARCH,
} SudokuDetail;

void sudoku_status_clear (SudokuStatus *status);

/* Each brings one part into line with the state. If it no longer fits, it drops what jobs had
 * found for it, and returns TRUE. */
gboolean sudoku_status_review_givens (SudokuStatus *status, const SudokuGrid *givens_before);
gboolean sudoku_status_review_game (SudokuStatus *status);
gboolean sudoku_status_review_explanation (SudokuStatus *status);
void sudoku_status_drop_hint (SudokuStatus *status);

/* Each is NULL unless it applies. */
const SudokuGrid *sudoku_status_solution (const SudokuStatus *status);
const SudokuGrid *sudoku_status_rivals (const SudokuStatus *status); /* two of many solutions */
const SudokuTrace *sudoku_status_trace (const SudokuStatus *status);
const SudokuRepair *sudoku_status_preview (const SudokuStatus *status);
const SudokuRun *sudoku_status_run (const SudokuStatus *status); /* the one being watched */

int sudoku_status_count_repairs (const SudokuStatus *status);
SudokuDoubt sudoku_status_doubt (const SudokuStatus *status);
gboolean sudoku_status_hint_is_mistake (const SudokuStatus *status);
SudokuHintStage sudoku_status_hint_stage (const SudokuStatus *status);
/* Whether Explain has something to show: steps, or two solutions. */
gboolean sudoku_status_is_explaining (const SudokuStatus *status);
/* Whether it shows backtracking in their place. */
gboolean sudoku_status_is_watching (const SudokuStatus *status);
SudokuDetail sudoku_status_detail (const SudokuStatus *status);
SudokuMoment sudoku_status_moment (const SudokuStatus *status);
SudokuShownStep sudoku_status_proof (const SudokuStatus *status);
/* The same, but only if it is a chain. */
SudokuShownStep sudoku_status_chain (const SudokuStatus *status);
/* The step on show, or else the hardest that the puzzle needs. */
SudokuTechnique sudoku_status_technique (const SudokuStatus *status);
/* The grid as it is on show, for copying. */
SudokuRecord sudoku_status_shown (const SudokuStatus *status);

/* The playback walks the explanation, the two solutions, the search, or the links of a hint's
 * chain. */
guint64 sudoku_status_get_length (const SudokuStatus *status);
double sudoku_status_get_pace (const SudokuStatus *status); /* in seconds a step */
guint64 sudoku_status_get_position (const SudokuStatus *status);
/* It touches no pointer, so a plain copy of a status may be moved. */
void sudoku_status_set_position (SudokuStatus *status, guint64 position);
/* The same, and it replays the search to there in this thread, which may take a few milliseconds.
 */
void sudoku_status_jump (SudokuStatus *status, guint64 position);
