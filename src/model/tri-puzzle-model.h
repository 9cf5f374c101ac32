/* What the three puzzles share: undo, a playback, a worker, text and documents.
 *
 * Signals:
 *   "changed": anything that is shown or saved has changed, the playback's position included.
 *   "notice" (const char *sentence): something to tell the person, such as a job's failure.
 *   "edited" (const char *discarded): a step of undo was made, undone or redone. If it threw work
 *     away, `discarded` says so; else it is NULL.
 *   "abandoning": what the person had worked on is about to be replaced or cleared.
 *   "recalling": asks for the page's Recent list, as recent_list() gives it. */
#pragma once

#include "model/narration.h"
#include "model/tri-history.h"
#include "model/tri-playback.h"
#include "model/tri-worker.h"

G_BEGIN_DECLS

#define TRI_TYPE_PUZZLE_MODEL (tri_puzzle_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (TriPuzzleModel, tri_puzzle_model, TRI, PUZZLE_MODEL, GObject)

/* How much a text looks like a model's puzzle, well formed or not. */
typedef enum {
  TRI_CLAIM_NONE,
  TRI_CLAIM_PERHAPS,
  TRI_CLAIM_SURE,
  TRI_CLAIM_PROVEN, /* it has a structure that no other puzzle's text can have */
} TriClaim;

/* A function that changes the puzzle brackets the change with begin_edit() and end_edit(). One
 * that fails changes nothing, and its error is a sentence for the person. */
struct _TriPuzzleModelClass {
  GObjectClass parent_class;

  const char *id; /* "sudoku": the name of the page, and of its group in a document */

  /* All that undo brings back, as bytes that are equal when the state is. */
  GBytes *(*capture) (TriPuzzleModel *self);
  void (*restore) (TriPuzzleModel *self, GBytes *state);

  void (*solve) (TriPuzzleModel *self);
  void (*clear) (TriPuzzleModel *self);
  TriNarration (*narrate) (TriPuzzleModel *self);

  /* A person or the clock moved the playback. "changed" follows. */
  void (*move_to) (TriPuzzleModel *self, guint64 position);
  /* A step, or with `play` all of them, was asked for while the playback had none. */
  void (*demand_steps) (TriPuzzleModel *self, gboolean play);

  /* What Ctrl+C copies, newly allocated. */
  char *(*write_text) (TriPuzzleModel *self, GError **error);
  /* Both take a file's or the clipboard's bytes in any encoding, and return quickly whatever
   * their size: reading much starts a job. */
  TriClaim (*claim) (GBytes *text);
  gboolean (*read_text) (TriPuzzleModel *self, GBytes *text, GError **error);
  /* Optional: something was to be opened in the page's place, and was refused. */
  void (*miss) (TriPuzzleModel *self);
  /* Optional: a name and, on a second line, how far the work has come. Newly allocated. */
  char *(*summarise) (TriPuzzleModel *self);

  /* The page as it stands, step included. save() runs up to once a second. */
  void (*save) (TriPuzzleModel *self, GKeyFile *document, const char *group);
  gboolean (*load) (TriPuzzleModel *self, GKeyFile *document, const char *group, GError **error);
  /* Optional: adds what is open beside the puzzle, which only the session and Recent keep. */
  void (*save_rest) (TriPuzzleModel *self, GKeyFile *document, const char *group);
};

const char *tri_puzzle_model_get_id (TriPuzzleModel *self);
TriPlayback *tri_puzzle_model_get_playback (TriPuzzleModel *self);
TriHistory *tri_puzzle_model_get_history (TriPuzzleModel *self);
/* Every edit cancels it, and the page shows its progress. */
TriWorker *tri_puzzle_model_get_worker (TriPuzzleModel *self);
/* Valid until the next change. */
const TriNarration *tri_puzzle_model_get_narration (TriPuzzleModel *self);

void tri_puzzle_model_solve (TriPuzzleModel *self);
void tri_puzzle_model_clear (TriPuzzleModel *self);
void tri_puzzle_model_undo (TriPuzzleModel *self);
void tri_puzzle_model_redo (TriPuzzleModel *self);

char *tri_puzzle_model_write_text (TriPuzzleModel *self, GError **error);
TriClaim tri_puzzle_model_claim (TriPuzzleModel *self, GBytes *text);
gboolean tri_puzzle_model_read_text (TriPuzzleModel *self, GBytes *text, GError **error);
/* The name of the file that the next text comes from, or NULL if it is pasted. */
void tri_puzzle_model_set_source (TriPuzzleModel *self, const char *name);
const char *tri_puzzle_model_get_source (TriPuzzleModel *self);
void tri_puzzle_model_miss (TriPuzzleModel *self);
/* For Recent. The caller frees it. */
char *tri_puzzle_model_summarise (TriPuzzleModel *self);
void tri_puzzle_model_save (TriPuzzleModel *self, GKeyFile *document);
/* The same, with all else that is open, and whether the person has worked on it. */
void tri_puzzle_model_save_session (TriPuzzleModel *self, GKeyFile *document);
gboolean tri_puzzle_model_load (TriPuzzleModel *self, GKeyFile *document, GError **error);

/* Edits nest, and the outermost is one step of undo, if it changed anything: a whole drag can be
 * one. Each begin_edit() cancels the worker, and each end_edit() emits "changed". */
void tri_puzzle_model_begin_edit (TriPuzzleModel *self);
void tri_puzzle_model_end_edit (TriPuzzleModel *self);
/* Within an edit that replaces the puzzle, before it does. "edited" gets the sentence, which is
 * static, or NULL if too little is lost to speak of. */
void tri_puzzle_model_mark_discarding (TriPuzzleModel *self, const char *sentence);
/* For a change that is no edit, such as a result arriving. */
void tri_puzzle_model_changed (TriPuzzleModel *self);
void tri_puzzle_model_notice (TriPuzzleModel *self, const char *sentence);
/* Of RecentEntry, or NULL if nobody keeps any. The caller frees it. */
GPtrArray *tri_puzzle_model_recall (TriPuzzleModel *self);

G_END_DECLS
