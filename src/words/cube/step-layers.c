/* The layer method, for someone who has never solved a cube: what to look for, then what to do. */
#include <glib/gi18n-lib.h>

#include "words/cube/step-scene.h"

/* The sticker of the step's piece that has the bottom colour. */
static CubeStickerSet
bottom_sticker (const CubeStepScene *scene)
{
  return scene->step->piece &
         cube_stickers_of_colour (&scene->before, cube_centre_colour (&scene->before, CUBE_FACE_D));
}

static gboolean
bottom_colour_faces (const CubeStepScene *scene, CubeFace face)
{
  return (bottom_sticker (scene) & cube_all_on_face (face)) != 0;
}

static gboolean
is_in_own_slot (const CubeStepScene *scene)
{
  return scene->step->piece == scene->step->destination;
}

/* A step that lines a piece up turns the whole cube, or the top, or the one and then the other. */
static gboolean
turns_whole_cube (const CubeStepScene *scene)
{
  CubeMove first = cube_solution_moves (scene->solution)[scene->step->first_move];

  return cube_move_kind (first) == CUBE_MOVE_ROTATION;
}

/* The four cases of the course, each as the way to hold it and then its moves. */
static char *
taught_cross_words (const CubeStepScene *scene, const char *edge, const char *side)
{
  const gboolean finds = scene->step->reason.kind == CUBE_REASON_CROSS_FIND;

  if (scene->step->piece & cube_all_in_layer (0))
    return g_strdup_printf (
      finds ? _ ("%s is in the middle layer. Hold the cube with it at the front right.")
            : _ ("%s is in the middle layer, at the front right. Three moves lift it to the top."),
      edge);
  if (scene->step->piece & cube_all_in_layer (-1))
    return g_strdup_printf (
      finds
        ? _ ("%s is in the bottom layer, but misplaced or flipped. Hold the cube with it in front.")
        : _ (
            "%s is in the bottom layer, but misplaced or flipped. A half turn of the front lifts it to the top."),
      edge);
  if (finds)
    return g_strdup_printf (
      /* Translators: %1$s is an edge, named by its colours; %2$s a colour. */
      _ ("%1$s is in the top layer. It must be above the %2$s centre, with that side towards you."),
      edge, side);
  if (bottom_colour_faces (scene, CUBE_FACE_U))
    return g_strdup_printf (
      /* Translators: %1$s is an edge, named by its colours; %2$s the bottom colour. */
      _ ("%1$s is above its centre, with %2$s facing up. A half turn of the front takes it down."),
      edge, scene->bottom);
  return g_strdup_printf (
    _ (
      /* Translators: %1$s is an edge, named by its colours; %2$s the bottom colour. */
      "%1$s is above its centre, with %2$s facing sideways. Four moves take it down the right way round."),
    edge, scene->bottom);
}

static char *
cross_words (const CubeStepScene *scene, const char *edge)
{
  const char *side = cube_step_sticker_name (scene, scene->step->piece & ~bottom_sticker (scene));
  gboolean restores = scene->step->n_moves == 3;
  char *words = NULL;

  switch (scene->step->reason.kind) {
  case CUBE_REASON_CROSS_FIND:
  case CUBE_REASON_CROSS_CASE:
    return taught_cross_words (scene, edge, side);
  case CUBE_REASON_CROSS_MATCH:
    return g_strdup_printf (
      _ (
        /* Translators: %1$s is an edge, named by its colours; %2$s the bottom colour; %3$s the
         * edge’s other colour. */
        "%1$s already has %2$s underneath. Turn the bottom until its %3$s sticker is below the %3$s centre."),
      edge, scene->bottom, side);
  case CUBE_REASON_CROSS_FREE:
    if (is_in_own_slot (scene))
      return g_strdup_printf (
        _ ("%s is in its place in the cross, but flipped. Turn its side to take it out."), edge);
    return g_strdup_printf (
      _ ("%s is in the bottom layer, but in the wrong place. Turn its side to take it out."), edge);
  case CUBE_REASON_CROSS_LINE_UP:
    if (bottom_colour_faces (scene, CUBE_FACE_U))
      return g_strdup_printf (
        _ (
          /* Translators: %1$s is an edge, named by its colours; %2$s the bottom colour; %3$s the
           * edge’s other colour. */
          "%1$s is on top, with %2$s facing up. Turn the top until its %3$s sticker is above the %3$s centre."),
        edge, scene->bottom, side);
    return g_strdup_printf (
      _ (
        /* Translators: %1$s is an edge, named by its colours; %2$s the bottom colour; %3$s the
         * edge’s other colour. */
        "%1$s is on top, with %2$s facing sideways. Turn the top to bring it over a side next to the %3$s one."),
      edge, scene->bottom, side);
  case CUBE_REASON_CROSS_LOWER:
    return g_strdup_printf (
      _ (
        /* Translators: %1$s is an edge, named by its colours; %2$s the bottom colour; %3$s the
         * edge’s other colour. */
        "%1$s has its %3$s sticker on the %3$s side. Turn that side to bring it down into the %2$s cross."),
      edge, scene->bottom, side);
  case CUBE_REASON_CROSS_LIFT:
    words = g_strdup_printf (
      /* Translators: %1$s is an edge, named by its colours; %2$s a colour. */
      _ ("%1$s is in the middle layer. Lift it to the top, from where it can reach the %2$s side."),
      edge, side);
    break;
  default:
    words = g_strdup_printf (
      _ (
        /* Translators: %1$s is an edge, named by its colours; %2$s the bottom colour; %3$s the
         * edge’s other colour. */
        "%1$s is on top, with %2$s facing sideways. Tip it onto the %3$s side, then turn that side to bring it down."),
      edge, scene->bottom, side);
  }
  return restores ? cube_sentences_join (words, _ ("The last turn mends the cross.")) : words;
}

static char *
corner_line_up_words (const CubeStepScene *scene, const char *corner)
{
  char *where = g_strdup_printf (_ ("%s belongs between the centres of those colours."), corner);

  if (!turns_whole_cube (scene))
    return cube_sentences_join (
      where,
      _ ("That slot is at the bottom front right: turn the top until the corner is above it."));
  if (scene->step->n_moves == 1)
    return cube_sentences_join (
      where, _ ("It is already above that slot: hold the cube with both at the front right."));
  return cube_sentences_join (
    where,
    _ (
      "Hold the cube with that slot at the bottom front right, and turn the top until the corner is above it."));
}

/* Each round of a repeated formula is told from how the corner lies at its start. */
static char *
corner_formula_words (const CubeStepScene *scene, const char *corner)
{
  gboolean right = bottom_colour_faces (scene, CUBE_FACE_R);

  if (is_in_own_slot (scene) && right)
    return g_strdup_printf (
      _ (
        /* Translators: %1$s is a corner, named by its colours; %2$s the bottom colour. */
        "%1$s is in its slot, but with %2$s facing right. The right-hand formula lifts it out, ready to go in properly."),
      corner, scene->bottom);
  if (is_in_own_slot (scene))
    return g_strdup_printf (
      _ (
        /* Translators: %1$s is a corner, named by its colours; %2$s the bottom colour. */
        "%1$s is in its slot, but with %2$s facing you. The reverse formula lifts it out, ready to go in properly."),
      corner, scene->bottom);
  if (right)
    return g_strdup_printf (
      _ (
        /* Translators: %1$s is a corner, named by its colours; %2$s the bottom colour. */
        "%1$s is above its slot, with %2$s facing right. The right-hand formula puts it in and keeps the cross."),
      corner, scene->bottom);
  if (bottom_colour_faces (scene, CUBE_FACE_F))
    return g_strdup_printf (
      _ (
        /* Translators: %1$s is a corner, named by its colours; %2$s the bottom colour. */
        "%1$s is above its slot, with %2$s facing you. The reverse formula puts it in and keeps the cross."),
      corner, scene->bottom);
  return g_strdup_printf (
    _ (
      /* Translators: %1$s is a corner, named by its colours; %2$s the bottom colour. */
      "%1$s is above its slot, with %2$s facing up. That takes the right-hand formula three times: in, out and in again."),
    corner, scene->bottom);
}

static char *
corner_words (const CubeStepScene *scene, const char *corner)
{
  switch (scene->step->reason.kind) {
  case CUBE_REASON_CORNER_FIND:
    if (is_in_own_slot (scene))
      return g_strdup_printf (
        _ ("%s is in its own slot, but twisted. Hold the cube with it at the bottom front right."),
        corner);
    return g_strdup_printf (
      _ (
        "%s is in the bottom layer, but in the wrong slot. Hold the cube with it at the bottom front right."),
      corner);
  case CUBE_REASON_CORNER_LIFT:
    if (is_in_own_slot (scene))
      return g_strdup_printf (
        _ ("%s is in its own slot, but twisted. The right-hand formula lifts it out to the top."),
        corner);
    return g_strdup_printf (
      _ (
        "%s sits in the wrong slot, at the bottom front right. The right-hand formula lifts it out to the top."),
      corner);
  case CUBE_REASON_CORNER_LINE_UP:
    return corner_line_up_words (scene, corner);
  default:
    return corner_formula_words (scene, corner);
  }
}

static char *
edge_line_up_words (const CubeStepScene *scene, const char *edge)
{
  const char *side =
    cube_step_sticker_name (scene, scene->step->piece & ~cube_all_on_face (CUBE_FACE_U));
  char *why =
    /* Translators: %1$s is an edge, named by its colours; %2$s the top colour. */
    g_strdup_printf (_ ("%1$s has no %2$s, so it belongs in the middle layer."), edge, scene->top);
  g_autofree char *what = NULL;

  if (!turns_whole_cube (scene))
    what =
      /* Translators: %1$s is a colour. */
      g_strdup_printf (_ ("Turn the top until its %1$s sticker is above the %1$s centre."), side);
  else if (scene->step->n_moves == 1)
    what = g_strdup_printf (
      /* Translators: %1$s is a colour. */
      _ ("Its %1$s sticker is above the %1$s centre: hold the cube with them towards you."), side);
  else
    what = g_strdup_printf (
      _ (
        /* Translators: %1$s is a colour. */
        "Hold the %1$s centre towards you, and turn the top until the edge’s %1$s sticker is above it."),
      side);
  return cube_sentences_join (why, what);
}

static char *
edge_words (const CubeStepScene *scene, const char *edge)
{
  const char *up =
    cube_step_sticker_name (scene, scene->step->piece & cube_all_on_face (CUBE_FACE_U));

  switch (scene->step->reason.kind) {
  case CUBE_REASON_EDGE_FIND:
    if (is_in_own_slot (scene))
      return g_strdup_printf (
        _ ("%s is in its own slot, but flipped. Hold the cube with it at the front right."), edge);
    return g_strdup_printf (
      _ (
        "%s is in the middle layer, but in the wrong slot. Hold the cube with it at the front right."),
      edge);
  case CUBE_REASON_EDGE_LIFT:
    return g_strdup_printf (
      _ (
        "%s sits wrongly at the front right. The right-edge formula puts a top edge in its place, which lifts it out."),
      edge);
  case CUBE_REASON_EDGE_LINE_UP:
    return edge_line_up_words (scene, edge);
  default:
    if (scene->step->destination & cube_all_on_face (CUBE_FACE_R))
      return g_strdup_printf (
        _ (
          /* Translators: %1$s is an edge, named by its colours; %2$s a colour. */
          "%1$s has %2$s on top, and the %2$s centre is on the right. The right-edge formula takes it down to that side."),
        edge, up);
    return g_strdup_printf (
      _ (
        /* Translators: %1$s is an edge, named by its colours; %2$s a colour. */
        "%1$s has %2$s on top, and the %2$s centre is on the left. The left-edge formula takes it down to that side."),
      edge, up);
  }
}

static char *
top_cross_words (const CubeStepScene *scene)
{
  CubeTopShape shape = cube_top_shape (&scene->before);
  gboolean hold = scene->step->reason.kind == CUBE_REASON_TOP_CROSS_HOLD;

  if (shape == CUBE_TOP_DOT)
    return g_strdup_printf (
      _ (
        "No edge has %s on top yet: the centre is a lone dot. The cross formula turns it into an L."),
      scene->top);
  if (shape == CUBE_TOP_L && hold)
    return g_strdup_printf (
      _ (
        "Ignore the corners: the %s edges on top make an L with the centre. Hold the cube so that it points back and left."),
      scene->top);
  if (shape == CUBE_TOP_L)
    return g_strdup_printf (
      _ (
        "The %s edges on top make an L that points back and left. The cross formula turns it into a line."),
      scene->top);
  if (hold)
    return g_strdup_printf (
      _ (
        "Ignore the corners: the %s edges on top make a line. Hold the cube so that it runs from left to right."),
      scene->top);
  return g_strdup_printf (
    _ (
      "The %s edges on top make a line from left to right. The cross formula turns it into a cross."),
    scene->top);
}

static int
corners_up (const CubeStickers *cube)
{
  return cube_set_size (cube_top_pattern (cube) & cube_all_corners ());
}

static char *
top_face_words (const CubeStepScene *scene)
{
  gboolean hold = scene->step->reason.kind == CUBE_REASON_TOP_FACE_HOLD;
  int up = corners_up (&scene->before);

  if (up == 0 && hold)
    return g_strdup_printf (
      _ (
        /* Translators: %1$s is the top colour. */
        "No corner has %1$s on top. Hold the cube so that the top front left corner shows %1$s to the left."),
      scene->top);
  if (up == 0)
    return g_strdup_printf (
      _ (
        "No corner has %1$s on top, and the front left one shows it to the left. Sune twists three corners, and brings one up."),
      scene->top);
  if (up == 2 && hold)
    return g_strdup_printf (
      _ (
        /* Translators: %1$s is the top colour. */
        "Two corners have %1$s on top. Hold the cube so that the top front left corner shows %1$s towards you."),
      scene->top);
  if (up == 2)
    return g_strdup_printf (
      _ (
        "Two corners have %1$s on top, and the front left one shows it towards you. Sune twists three corners, and leaves just one up."),
      scene->top);
  if (hold)
    return g_strdup_printf (
      _ (
        "One corner has %s on top, so the pattern looks like a fish. Hold the cube with that corner at the front left."),
      scene->top);
  if (corners_up (&scene->after) == 1)
    return g_strdup_printf (
      _ (
        "The one corner with %s on top is at the front left. Sune twists the other three and leaves another fish, which you then hold in the same way."),
      scene->top);
  return g_strdup_printf (
    _ (
      /* Translators: %1$s is the top colour. */
      "The one corner with %1$s on top is at the front left. Sune twists the other three, and the whole top is %1$s."),
    scene->top);
}

static char *
top_corners_words (const CubeStepScene *scene)
{
  CubeStickerSet headlights = cube_top_headlights (&scene->before);

  if (scene->step->reason.kind == CUBE_REASON_TOP_LINE_UP)
    return g_strdup (_ (
      "The top corners are in the right order. Turn the top until they match the centres below them."));
  if (headlights == 0)
    return g_strdup (_ (
      "No side shows two top corners of the same colour. The corner cycle moves three corners round, and makes one such pair."));
  if (scene->step->reason.kind == CUBE_REASON_TOP_CORNERS_HOLD)
    return g_strdup_printf (
      _ (
        "On one side both top corners show %s, like headlights. Hold the cube with them at the back."),
      cube_step_sticker_name (scene, headlights));
  return g_strdup_printf (
    _ (
      "Both top corners at the back show %s. The corner cycle moves three corners round, so that every side has such a pair."),
    cube_step_sticker_name (scene, headlights));
}

static char *
top_edges_words (const CubeStepScene *scene)
{
  CubeStickerSet finished = cube_top_finished_rows (&scene->before);
  const char *side = cube_step_sticker_name (scene, finished);

  if (finished == 0)
    return g_strdup (_ (
      "All four top edges are in the wrong places. The edge cycle moves three of them round, which finishes one side."));
  if (scene->step->reason.kind == CUBE_REASON_TOP_EDGES_HOLD)
    return g_strdup_printf (_ ("The %s side is finished. Hold the cube with it at the back."),
                            side);
  if (!cube_stickers_are_solved (&scene->after))
    return g_strdup_printf (
      _ (
        "The finished %s side is at the back. The edge cycle moves the other three top edges round; these need it twice."),
      side);
  return g_strdup_printf (
    _ (
      "The finished %s side is at the back. The edge cycle moves the other three top edges round, and solves the cube."),
    side);
}

char *
cube_layers_step_words (const CubeStepScene *scene)
{
  g_autofree char *piece = cube_step_piece_name (scene, scene->step->piece);

  switch (scene->step->stage) {
  case CUBE_STAGE_CROSS:
    return cross_words (scene, piece);
  case CUBE_STAGE_FIRST_CORNERS:
    return corner_words (scene, piece);
  case CUBE_STAGE_MIDDLE_EDGES:
    return edge_words (scene, piece);
  case CUBE_STAGE_TOP_CROSS:
    return top_cross_words (scene);
  case CUBE_STAGE_TOP_FACE:
    return top_face_words (scene);
  case CUBE_STAGE_TOP_CORNERS:
    return top_corners_words (scene);
  case CUBE_STAGE_TOP_EDGES:
    return top_edges_words (scene);
  default:
    return NULL;
  }
}
