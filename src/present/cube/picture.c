#include "present/cube/picture.h"

#include "solver/cube/human/recognition.h"

CubeBoard
cube_picture_of_position (const CubeSolution *solution, guint position,
                          const CubePreferences *preferences)
{
  const CubeLook *look = &preferences->look;
  const CubeStickers cube = cube_solution_state (solution, position);
  CubeBoard board = { .scene = cube_scene_of_stickers (&cube, look),
                      .arrangement =
                        preferences->net ? CUBE_ARRANGEMENT_CUBE : CUBE_ARRANGEMENT_MOVE };

  if (position == solution->moves->len)
    return board;

  const guint index = cube_solution_step_of_move (solution, position);
  const CubeStep *step = cube_solution_step (solution, index);

  board.scene = cube_scene_of_move (solution, position, position, look);
  if (!preferences->dims[solution->method])
    board.scene.marks.dimmed = 0;
  board.has_case = step->reason.formula != NULL;
  board.pinned = cube_diagram_of_step (solution, index, look);
  /* Rings with no destination mark a pattern to look for, which a formula at once scatters. */
  if (cube_solution_is_plain (solution) ||
      (board.has_case && step->destination == 0 && position > step->first_move))
    board.scene.marks.piece = 0;
  return board;
}

static CubeBoard
picture_of_following (const CubeStatus *status, const CubePreferences *preferences)
{
  const CubeState *state = &status->state;
  CubeBoard board = cube_picture_of_position (state->solution, state->position, preferences);

  if (state->pausing) {
    board.scene = cube_scene_of_stickers (&status->cube, &preferences->look);
    board.has_case = FALSE;
  }
  if (cube_state_is_at_checkpoint (state))
    board.scene.camera.eye = cube_stage_eye (
      cube_solution_step (state->solution,
                          cube_solution_step_of_move (state->solution, state->position - 1))
        ->stage);
  else if (cube_state_shows_example (state) && state->position == state->solution->moves->len)
    board.scene.camera.eye = cube_stage_eye (cube_lesson_get (state->lesson)->stage);
  return board;
}

/* The usual view, unless that hides all of the stickers: then from below, or else from the left. */
static CubeAngles
eye_for (CubeStickerSet stickers)
{
  const CubeStickerSet shown = cube_all_on_face (CUBE_FACE_U) | cube_all_on_face (CUBE_FACE_F) |
                               cube_all_on_face (CUBE_FACE_R);
  CubeAngles eye = cube_camera_default ().eye;

  if (stickers == 0 || (stickers & shown) != 0)
    return eye;
  if ((stickers & cube_all_on_face (CUBE_FACE_D)) != 0)
    eye.pitch = -eye.pitch;
  else
    eye.yaw = -eye.yaw;
  return eye;
}

/* The net stays, since the learner cannot pick this cube up and look underneath. */
static CubeBoard
picture_of_hint (const CubePractice *practice, guint position, const CubePreferences *preferences)
{
  CubeBoard board = cube_picture_of_position (practice->plan, position, preferences);

  board.arrangement = CUBE_ARRANGEMENT_CUBE;
  if (practice->is_halfway)
    board.scene = cube_scene_after_move (&board.scene, practice->next);
  board.scene.move = practice->next;
  board.scene.has_move = practice->hint == CUBE_HINT_MOVE;
  if (!board.scene.has_move)
    board.scene.camera.eye = eye_for (board.scene.marks.piece);
  return board;
}

static CubeScene
repair_scene (const CubeRepair *repair, const CubeLook *look)
{
  CubeScene scene = cube_scene_of_stickers (&repair->result, look);

  scene.marks.piece = repair->changed;
  return scene;
}

static CubeScene
entry_scene (const CubeStatus *status, const CubeLook *look)
{
  CubeScene scene = cube_scene_of_stickers (&status->with_suggestions, look);

  scene.marks.suggested = status->suggested;
  scene.marks.wrong = cube_status_wrong (status);
  scene.marks.doubtful = status->state.draft.doubtful;
  if (status->state.mode == CUBE_MODE_PAINT)
    scene.cursor = status->state.cursor;
  return scene;
}

CubeBoard
cube_picture_of_status (const CubeStatus *status, const CubePreferences *preferences)
{
  const CubeSolution *solution = cube_status_followed (status);
  CubeBoard board = { .arrangement = CUBE_ARRANGEMENT_CUBE };

  if (solution != NULL)
    board = picture_of_following (status, preferences);
  else if (cube_status_situation (status) == CUBE_SITUATION_PRACTISING &&
           status->practice.verdict == CUBE_PRACTICE_ON_THE_WAY &&
           status->practice.hint != CUBE_HINT_NONE)
    board = picture_of_hint (&status->practice, status->state.plan_position, preferences);
  else if (status->state.previewed >= 0)
    board.scene =
      repair_scene (&status->repairs.repair[status->state.previewed], &preferences->look);
  else
    board.scene = entry_scene (status, &preferences->look);

  if (cube_status_situation (status) == CUBE_SITUATION_PRACTISING &&
      status->practice.verdict == CUBE_PRACTICE_DONE)
    board.scene.camera.eye = cube_stage_eye (cube_lesson_get (status->state.lesson)->stage);
  if (cube_status_situation (status) == CUBE_SITUATION_BLANK) {
    board.scene.cursor = -1;
    return board;
  }

  /* Once every sticker is there, the whole cube is what wants checking. */
  if (status->state.mode == CUBE_MODE_PAINT)
    board.arrangement = (preferences->guided && status->check.count[CUBE_COLOUR_UNPAINTED] > 0) ||
                            cube_status_situation (status) == CUBE_SITUATION_CHECKING
                          ? CUBE_ARRANGEMENT_ONE_FACE
                          : CUBE_ARRANGEMENT_NET;
  board.face = cube_sticker_face (status->state.cursor);
  if (board.arrangement == CUBE_ARRANGEMENT_ONE_FACE)
    board.scene.camera.hold = cube_camera_hold_for (board.face);
  /* The chart gives way to painting, and to the pictures of a move. */
  board.has_frontiers = status->has_frontiers && status->state.mode != CUBE_MODE_PAINT &&
                        !board.scene.has_move && status->state.position == 0;
  board.frontiers = status->frontiers;
  return board;
}
