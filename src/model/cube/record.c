#include "model/cube/record.h"

#include <string.h>

#include "io/cube/writer.h"
#include "io/document.h"
#include "solver/cube/entry/check.h"
#include "solver/cube/method.h"

#define MAX_MOVES 1000
#define SET_FORMAT "%" G_GINT64_MODIFIER "x"

enum {
  STEP_STAGE,
  STEP_N_MOVES,
  STEP_REASON,
  STEP_PIECE,
  STEP_DESTINATION,
  STEP_MATTERS,
  N_STEP_FIELDS
};

static const char colour_letters[] = "WRGYOB.";
static const char *const mode_ids[] = { "paint", "turn", "follow", NULL };
static const char *const axis_ids[] = { "x", "y", "z", NULL };

CubeRecord
cube_record_blank (void)
{
  return (CubeRecord){ .draft = cube_draft_blank (), .cursor = cube_entry_sticker (0) };
}

void
cube_record_clear (CubeRecord *record)
{
  g_clear_pointer (&record->solution, cube_solution_free);
}

CubeStickers
cube_record_cube (const CubeRecord *record)
{
  return record->solution != NULL ? cube_solution_state (record->solution, record->position)
                                  : record->draft.stickers;
}

void
cube_record_drop_solution (CubeRecord *record)
{
  record->draft.stickers = cube_record_cube (record);
  record->position = 0;
  cube_record_clear (record);
  if (record->mode == CUBE_MODE_FOLLOW)
    record->mode = CUBE_MODE_TURN;
}

static void
save_set (GKeyFile *document, const char *group, const char *key, CubeStickerSet set)
{
  g_autofree char *text = g_strdup_printf (SET_FORMAT, set);

  if (set != 0)
    g_key_file_set_string (document, group, key, text);
}

static void
save_solution (const CubeSolution *solution, GKeyFile *document, const char *group)
{
  g_autofree char *moves = cube_solution_to_string (solution);
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < solution->steps->len; i++) {
    const CubeStep *step = cube_solution_step (solution, i);
    g_autofree char *reason = cube_reason_to_text (&step->reason);

    g_ptr_array_add (steps, g_strdup_printf ("%s %u %s " SET_FORMAT " " SET_FORMAT " " SET_FORMAT,
                                             cube_stage_id (step->stage), step->n_moves, reason,
                                             step->piece, step->destination, step->matters));
  }
  g_key_file_set_string (document, group, "moves", moves);
  g_key_file_set_string_list (document, group, "steps", (const char *const *) steps->pdata,
                              steps->len);
  g_key_file_set_string (document, group, "axis", axis_ids[solution->axis]);
  g_key_file_set_boolean (document, group, "shortest", solution->shortest);
}

void
cube_record_save (const CubeRecord *record, GKeyFile *document, const char *group)
{
  g_autofree char *stickers = cube_write_colours (&record->draft.stickers);

  g_key_file_set_string (document, group, "stickers", stickers);
  g_key_file_set_string (document, group, "mode", mode_ids[record->mode]);
  g_key_file_set_string (document, group, "method", cube_method_get (record->method)->id);
  g_key_file_set_integer (document, group, "cursor", record->cursor + 1);
  save_set (document, group, "chosen-centres", record->draft.chosen_centres);
  save_set (document, group, "doubtful", record->draft.doubtful);
  if (record->solution != NULL) {
    save_solution (record->solution, document, group);
    g_key_file_set_uint64 (document, group, "position", record->position);
  }
}

/* A group being read. Every key but the stickers may be left out. */
typedef struct {
  GKeyFile *document;
  const char *group;
  GError **error;
} Source;

static gboolean
has_key (Source source, const char *key)
{
  return g_key_file_has_key (source.document, source.group, key, NULL);
}

/* Empty, and never NULL, where the key cannot be read. */
static char *
get_text (Source source, const char *key)
{
  char *text = g_key_file_get_string (source.document, source.group, key, NULL);

  return text != NULL ? g_strstrip (text) : g_strdup ("");
}

static gboolean
refuse (Source source, const char *key)
{
  return document_refuse_key (source.group, key, source.error);
}

static gboolean
parse_set (const char *text, CubeStickerSet *set)
{
  return g_ascii_string_to_unsigned (text, 16, 0, CUBE_ALL_STICKERS, set, NULL);
}

static gboolean
load_set (Source source, const char *key, CubeStickerSet *set)
{
  g_autofree char *text = get_text (source, key);

  return !has_key (source, key) || parse_set (text, set) || refuse (source, key);
}

static gboolean
load_choice (Source source, const char *key, const char *const *ids, int *choice)
{
  g_autofree char *text = get_text (source, key);

  for (int i = 0; ids[i] != NULL; i++)
    if (g_str_equal (text, ids[i])) {
      *choice = i;
      return TRUE;
    }
  return !has_key (source, key) || refuse (source, key);
}

static gboolean
load_number (Source source, const char *key, guint64 least, guint64 most, guint64 *number)
{
  return !has_key (source, key) || document_get_number (source.document, source.group, key, least,
                                                        most, number, source.error);
}

static gboolean
load_stickers (Source source, CubeStickers *stickers)
{
  g_autofree char *text = get_text (source, "stickers");

  if (strlen (text) != CUBE_N_STICKERS || strspn (text, colour_letters) != CUBE_N_STICKERS)
    return refuse (source, "stickers");
  for (int i = 0; i < CUBE_N_STICKERS; i++)
    stickers->colour[i] = (CubeColour) (strchr (colour_letters, text[i]) - colour_letters);
  return TRUE;
}

static gboolean
load_method (Source source, CubeMethodId *method)
{
  g_autofree char *id = get_text (source, "method");

  return !has_key (source, "method") || cube_method_from_id (id, method) ||
         refuse (source, "method");
}

static gboolean
load_moves (Source source, const CubeStickers *start, GArray *moves)
{
  g_autofree char *text = get_text (source, "moves");
  g_auto (GStrv) names = g_strsplit (text, " ", MAX_MOVES);
  CubeStickers cube = *start;

  for (guint i = 0; names[i] != NULL; i++) {
    CubeMove move;

    if (!cube_move_from_name (names[i], &move))
      return refuse (source, "moves");
    g_array_append_val (moves, move);
    cube_move_apply (move, &cube);
  }
  return (moves->len > 0 && cube_is_solvable (start) && cube_stickers_are_solved (&cube)) ||
         refuse (source, "moves");
}

static gboolean
method_has_stage (CubeMethodId id, CubeStage stage)
{
  const CubeMethod *method = cube_method_get (id);

  for (guint i = 0; i < method->n_stages; i++)
    if (method->stages[i] == stage)
      return TRUE;
  return FALSE;
}

static gboolean
add_step (CubeSolution *solution, const char *text, const GArray *moves)
{
  g_auto (GStrv) fields = g_strsplit (text, " ", N_STEP_FIELDS + 1);
  guint first = solution->moves->len;
  CubeStep step = { 0 };
  guint64 n_moves;

  if (g_strv_length (fields) != N_STEP_FIELDS || first == moves->len ||
      !cube_stage_from_id (fields[STEP_STAGE], &step.stage) ||
      !method_has_stage (solution->method, step.stage) ||
      !g_ascii_string_to_unsigned (fields[STEP_N_MOVES], 10, 1, moves->len - first, &n_moves,
                                   NULL) ||
      !cube_reason_from_text (fields[STEP_REASON], &step.reason) ||
      !parse_set (fields[STEP_PIECE], &step.piece) ||
      !parse_set (fields[STEP_DESTINATION], &step.destination) ||
      !parse_set (fields[STEP_MATTERS], &step.matters))
    return FALSE;
  cube_solution_add_step (solution, step, &g_array_index (moves, CubeMove, first), (guint) n_moves);
  return TRUE;
}

static gboolean
load_solution (Source source, CubeRecord *record)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (CubeMove));
  g_auto (GStrv) steps =
    g_key_file_get_string_list (source.document, source.group, "steps", NULL, NULL);
  int axis = CUBE_AXIS_Y;
  guint64 position = 0;

  if (!load_moves (source, &record->draft.stickers, moves) ||
      !load_choice (source, "axis", axis_ids, &axis) ||
      !load_number (source, "position", 0, moves->len, &position))
    return FALSE;

  record->solution = cube_solution_new (record->method, &record->draft.stickers);
  record->solution->axis = axis;
  record->solution->shortest =
    g_key_file_get_boolean (source.document, source.group, "shortest", NULL);
  record->position = (guint) position;
  for (guint i = 0; steps != NULL && steps[i] != NULL; i++)
    if (!add_step (record->solution, steps[i], moves))
      return refuse (source, "steps");
  return record->solution->moves->len == moves->len || refuse (source, "steps");
}

gboolean
cube_record_load (CubeRecord *record, GKeyFile *document, const char *group, GError **error)
{
  const Source source = { document, group, error };
  int mode = has_key (source, "moves") ? CUBE_MODE_FOLLOW : CUBE_MODE_PAINT;
  guint64 cursor = (guint64) record->cursor + 1;

  if (!load_stickers (source, &record->draft.stickers) ||
      !load_choice (source, "mode", mode_ids, &mode) || !load_method (source, &record->method) ||
      !load_number (source, "cursor", 1, CUBE_N_STICKERS, &cursor) ||
      !load_set (source, "chosen-centres", &record->draft.chosen_centres) ||
      !load_set (source, "doubtful", &record->draft.doubtful))
    return FALSE;
  record->mode = mode;
  record->cursor = (int) cursor - 1;
  if (has_key (source, "moves"))
    return load_solution (source, record);
  return mode != CUBE_MODE_FOLLOW || refuse (source, "moves");
}
