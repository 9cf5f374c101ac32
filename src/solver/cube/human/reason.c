/* Reasons as stable words, for documents. */
#include "solver/cube/human/reason.h"

#include "solver/cube/human/formula.h"

static const char *const kind_ids[CUBE_N_REASONS] = {
  [CUBE_REASON_NONE] = "none",
  [CUBE_REASON_HOLD] = "hold",
  [CUBE_REASON_CROSS_MATCH] = "cross-match",
  [CUBE_REASON_CROSS_FREE] = "cross-free",
  [CUBE_REASON_CROSS_LIFT] = "cross-lift",
  [CUBE_REASON_CROSS_LINE_UP] = "cross-line-up",
  [CUBE_REASON_CROSS_TIP_IN] = "cross-tip-in",
  [CUBE_REASON_CROSS_LOWER] = "cross-lower",
  [CUBE_REASON_CROSS_FIND] = "cross-find",
  [CUBE_REASON_CROSS_CASE] = "cross-case",
  [CUBE_REASON_CORNER_FIND] = "corner-find",
  [CUBE_REASON_CORNER_LIFT] = "corner-lift",
  [CUBE_REASON_CORNER_LINE_UP] = "corner-line-up",
  [CUBE_REASON_CORNER_INSERT] = "corner-insert",
  [CUBE_REASON_CORNER_TWIST] = "corner-twist",
  [CUBE_REASON_EDGE_FIND] = "edge-find",
  [CUBE_REASON_EDGE_LIFT] = "edge-lift",
  [CUBE_REASON_EDGE_LINE_UP] = "edge-line-up",
  [CUBE_REASON_EDGE_INSERT] = "edge-insert",
  [CUBE_REASON_TOP_CROSS_HOLD] = "top-cross-hold",
  [CUBE_REASON_TOP_CROSS] = "top-cross",
  [CUBE_REASON_TOP_FACE_HOLD] = "top-face-hold",
  [CUBE_REASON_TOP_FACE] = "top-face",
  [CUBE_REASON_TOP_CORNERS_HOLD] = "top-corners-hold",
  [CUBE_REASON_TOP_CORNERS] = "top-corners",
  [CUBE_REASON_TOP_EDGES_HOLD] = "top-edges-hold",
  [CUBE_REASON_TOP_EDGES] = "top-edges",
  [CUBE_REASON_TOP_LINE_UP] = "top-line-up",
  [CUBE_REASON_WHOLE_CROSS] = "whole-cross",
  [CUBE_REASON_PAIR_LIFT] = "pair-lift",
  [CUBE_REASON_PAIR_LINE_UP] = "pair-line-up",
  [CUBE_REASON_PAIR_INSERT] = "pair-insert",
  [CUBE_REASON_CASE_LINE_UP] = "case-line-up",
  [CUBE_REASON_OLL] = "oll",
  [CUBE_REASON_TAKE_BACK] = "take-back",
  [CUBE_REASON_PLL] = "pll",
};

char *
cube_reason_to_text (const CubeReason *reason)
{
  GString *text = g_string_new (kind_ids[reason->kind]);

  if (reason->formula != NULL) {
    g_string_append_printf (text, ":%s", reason->formula->id);
    if (reason->rounds > 0)
      g_string_append_printf (text, ":%u/%u", reason->round, reason->rounds);
  }
  return g_string_free (text, FALSE);
}

static gboolean
read_rounds (const char *text, CubeReason *reason)
{
  g_auto (GStrv) numbers = g_strsplit (text, "/", 2);
  guint64 round;
  guint64 rounds;

  if (g_strv_length (numbers) != 2 ||
      !g_ascii_string_to_unsigned (numbers[1], 10, 1, G_MAXUINT8, &rounds, NULL) ||
      !g_ascii_string_to_unsigned (numbers[0], 10, 1, rounds, &round, NULL))
    return FALSE;
  reason->round = round;
  reason->rounds = rounds;
  return TRUE;
}

gboolean
cube_reason_from_text (const char *text, CubeReason *reason)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 3);
  guint n_parts = g_strv_length (parts);
  CubeReason read = { 0 };

  if (n_parts == 0)
    return FALSE;
  while (read.kind < CUBE_N_REASONS && !g_str_equal (kind_ids[read.kind], parts[0]))
    read.kind++;
  if (read.kind == CUBE_N_REASONS)
    return FALSE;

  if (n_parts > 1) {
    read.formula = cube_formula_from_id (parts[1]);
    if (read.formula == NULL)
      return FALSE;
  }
  if (n_parts > 2 && !read_rounds (parts[2], &read))
    return FALSE;
  *reason = read;
  return TRUE;
}
