#include "model/cube/proving.h"

#include <glib/gi18n-lib.h>

#include "words/cube/proof.h"

gboolean
cube_status_awaits_proof (const CubeStatus *status)
{
  const CubeSolution *solution = status->state.solution;

  return solution != NULL && solution->method == CUBE_METHOD_OPTIMAL && !solution->shortest &&
         status->state.position == 0 && status->state.resumed == CUBE_NOT_RESUMED &&
         cube_solution_solves (solution);
}

static char *
unproved_words (const CubeProof *proof)
{
  if (proof->at_least == 0)
    return g_strdup_printf (ngettext ("It takes %u move, which may not be the fewest.",
                                      "It takes %u moves, which may not be the fewest.",
                                      proof->best_length),
                            proof->best_length);
  /* Translators: two numbers of moves. */
  return g_strdup_printf (ngettext ("It takes %1$u move. No solution has fewer than %2$u.",
                                    "It takes %1$u moves. No solution has fewer than %2$u.",
                                    proof->best_length),
                          proof->best_length, proof->at_least);
}

void
cube_narrate_proving (const CubeStatus *status, TriNarration *told)
{
  CubeProof proof = status->proof;

  if (!cube_status_awaits_proof (status))
    return;
  proof.best_length = status->state.solution->moves->len;
  if (!status->improving) {
    g_free (told->aside);
    told->aside = unproved_words (&proof);
    told->links[1] = (TriOffer){ _ ("Search On"), "cube.search-on" };
    return;
  }

  tri_narration_clear (told);
  *told = (TriNarration){
    .heading = cube_gap_words (&proof),
    .sentence = cube_time_left_words (&proof),
    .aside = g_strdup (
      status->remark != NULL
        ? status->remark
        : _ ("Shorter answers are being ruled out. You can stop and use the best so far.")),
    .next = { _ ("Stop Here"), "cube.stop-search" },
  };
  if (!proof.has_large_table && proof.seconds_left > 0)
    told->links[0] = (TriOffer){ _ ("Search Faster…"), "cube.large-table" };
}
