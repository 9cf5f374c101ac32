#include "solver/cube/human/lost.h"

#include <string.h>

#include "solver/cube/entry/holding.h"

static void
add_guess (GArray *guesses, CubeGuess guess, const CubeStickers *shown)
{
  guess.seen = guess.cube;
  cube_hold (&guess.seen, shown->colour[cube_face_centre (CUBE_FACE_U)],
             shown->colour[cube_face_centre (CUBE_FACE_F)]);
  for (guint i = 0; i < guesses->len; i++)
    if (cube_stickers_equal (&g_array_index (guesses, CubeGuess, i).seen, &guess.seen))
      return;
  g_array_append_val (guesses, guess);
}

static guint
other_face_turns (const CubeStickers *before, CubeSlip slips[CUBE_N_FACE_MOVES])
{
  for (int i = 0; i < CUBE_N_FACE_MOVES; i++) {
    slips[i] = (CubeSlip){ CUBE_SLIP_OTHER_SIDE, cube_move_from_index (i), *before };
    cube_move_apply (slips[i].made, &slips[i].cube);
  }
  return CUBE_N_FACE_MOVES;
}

static void
add_slips (GArray *guesses, const CubeSolution *solution, guint position, guint n_made,
           gboolean usual)
{
  const CubeStickers shown = cube_solution_state (solution, position);
  const CubeMove *moves = cube_solution_moves (solution);

  for (guint at = n_made; at-- > 0 && at + CUBE_LOST_REACH >= position;) {
    const CubeStickers before = cube_solution_state (solution, at);
    CubeSlip slips[CUBE_N_FACE_MOVES];
    const guint n_slips =
      usual ? cube_slips_of_move (&before, moves[at], slips) : other_face_turns (&before, slips);

    for (guint i = 0; i < n_slips; i++) {
      CubeGuess guess = { n_made, TRUE, at, slips[i], slips[i].cube };

      cube_moves_apply (moves + at + 1, n_made - at - 1, &guess.cube);
      add_guess (guesses, guess, &shown);
    }
  }
}

GArray *
cube_guesses_new (const CubeSolution *solution, guint position)
{
  GArray *guesses = g_array_new (FALSE, FALSE, sizeof (CubeGuess));
  const CubeStickers shown = cube_solution_state (solution, position);
  /* The move on the screen may have been made already. */
  const guint furthest = MIN (position + 1, solution->moves->len);

  add_guess (guesses, (CubeGuess){ position, .cube = shown }, &shown);
  for (guint n_made = furthest + 1; n_made-- > 0;)
    add_guess (guesses, (CubeGuess){ n_made, .cube = cube_solution_state (solution, n_made) },
               &shown);
  for (guint n_made = position; n_made <= furthest; n_made++)
    add_slips (guesses, solution, position, n_made, TRUE);
  for (guint n_made = position; n_made <= furthest; n_made++)
    add_slips (guesses, solution, position, n_made, FALSE);
  return guesses;
}

static const CubeColour *
face_of (const CubeStickers *cube, int face)
{
  return &cube->colour[(gsize) face * CUBE_FACE_STICKERS];
}

int
cube_guesses_best_face (const GArray *guesses, const CubeStickers *known)
{
  const CubeGuess *guess = (const CubeGuess *) guesses->data;
  guint fewest = G_MAXUINT;
  int best = -1;

  for (int face = 0; face < CUBE_N_FACES; face++) {
    guint n_alike = 0;

    if (memchr (face_of (known, face), CUBE_COLOUR_UNPAINTED, CUBE_FACE_STICKERS) == NULL)
      continue;
    for (guint a = 0; a < guesses->len; a++)
      for (guint b = 0; b < a; b++)
        n_alike += memcmp (face_of (&guess[a].seen, face), face_of (&guess[b].seen, face),
                           CUBE_FACE_STICKERS) == 0;
    if (n_alike < fewest) {
      fewest = n_alike;
      best = face;
    }
  }
  return best;
}

GArray *
cube_guesses_matching (const GArray *guesses, const CubeStickers *known)
{
  GArray *matching = g_array_new (FALSE, FALSE, sizeof (CubeGuess));

  for (guint i = 0; i < guesses->len; i++) {
    const CubeGuess *guess = &g_array_index (guesses, CubeGuess, i);
    gboolean agrees = TRUE;

    for (int sticker = 0; sticker < CUBE_N_STICKERS && agrees; sticker++)
      agrees = known->colour[sticker] == CUBE_COLOUR_UNPAINTED ||
               known->colour[sticker] == guess->seen.colour[sticker];
    if (agrees)
      g_array_append_vals (matching, guess, 1);
  }
  return matching;
}

/* Turns of the same layers, one after the other, become one turn or none. */
static void
push_move (GArray *moves, CubeMove move)
{
  const CubeMove *last = moves->len > 0 ? &g_array_index (moves, CubeMove, moves->len - 1) : NULL;

  if (last != NULL && last->axis == move.axis && last->layers == move.layers) {
    move.turns = (move.turns + last->turns) % 4;
    g_array_set_size (moves, moves->len - 1);
  }
  if (move.turns != 0)
    g_array_append_val (moves, move);
}

CubeSolution *
cube_guess_way_back (const CubeGuess *guess, const CubeSolution *solution)
{
  g_autoptr (GArray) back = g_array_new (FALSE, FALSE, sizeof (CubeMove));
  CubeSolution *way = cube_solution_new (solution->method, &guess->cube);
  const CubeMove *moves = cube_solution_moves (solution);
  const guint index = cube_solution_step_of_move (solution, guess->slip_at);
  const CubeStep *broken = cube_solution_step (solution, index);

  for (guint i = guess->n_made - 1; i > guess->slip_at; i--)
    push_move (back, cube_move_inverse (moves[i]));
  if (guess->slip.kind != CUBE_SLIP_SKIPPED)
    push_move (back, cube_move_inverse (guess->slip.made));
  for (guint i = guess->slip_at; i < broken->first_move + broken->n_moves; i++)
    push_move (back, moves[i]);

  way->axis = solution->axis;
  cube_solution_add_step (way, (CubeStep){ broken->stage, .reason.kind = CUBE_REASON_TAKE_BACK },
                          (const CubeMove *) back->data, back->len);
  for (guint i = index + 1; i < solution->steps->len; i++) {
    const CubeStep *step = cube_solution_step (solution, i);

    cube_solution_add_step (way, *step, moves + step->first_move, step->n_moves);
  }
  return way;
}
