#include "export/cube/sheets.h"

#include <glib/gi18n-lib.h>

#include "paint/cube/figures.h"
#include "solver/cube/method.h"
#include "words/cube/course.h"
#include "words/cube/methods.h"
#include "words/cube/moves.h"
#include "words/cube/steps.h"
#include "words/list.h"

#define MARGIN 36.0
#define TITLE_HEIGHT 24.0
#define GAP 6.0
#define ROWS 10
#define CELLS_PER_PAGE (2 * ROWS)
/* A search's moves get a picture to check against after so many. */
#define MOVES_PER_PICTURE 5
/* Figures are laid out at the size that they have on a screen, and reduced. */
#define REDUCTION 0.25

typedef struct {
  Figure *figure; /* NULL in a cell that is left empty */
  char *bold, *words;
  gboolean
    is_heading; /* its bold line comes first; elsewhere that holds the moves, and comes last */
} Cell;

typedef struct {
  char *title;
  GArray *cells;
} Sheets;

static void
clear_cell (gpointer data)
{
  Cell *cell = data;

  g_clear_pointer (&cell->figure, figure_free);
  g_free (cell->bold);
  g_free (cell->words);
}

static Sheets *
sheets_new (const char *title)
{
  Sheets *sheets = g_new (Sheets, 1);

  *sheets = (Sheets){ g_strdup (title), g_array_new (FALSE, TRUE, sizeof (Cell)) };
  g_array_set_clear_func (sheets->cells, clear_cell);
  return sheets;
}

static void
sheets_free (gpointer data)
{
  Sheets *sheets = data;

  g_free (sheets->title);
  g_array_unref (sheets->cells);
  g_free (sheets);
}

/* Takes what the cell holds. No heading ends a column. */
static void
add (Sheets *sheets, Cell cell)
{
  if (cell.is_heading && sheets->cells->len % ROWS == ROWS - 1)
    g_array_set_size (sheets->cells, sheets->cells->len + 1);
  /* With plain spaces, a prime seems to belong to either neighbour. */
  if (!cell.is_heading) {
    GString *moves = g_string_new (cell.bold);

    g_string_replace (moves, " ", "\u2002", 0);
    g_free (cell.bold);
    cell.bold = g_string_free (moves, FALSE);
  }
  g_array_append_val (sheets->cells, cell);
}

/* The type shrinks until both parts fit. */
static void
paint_words (cairo_t *cr, const Cell *cell, PaintRect room)
{
  for (int size = 36;; size--) {
    g_autoptr (PangoLayout) bold = paint_layout_new (
      cr, cell->bold, (PaintTextStyle){ size * 1.25, PANGO_WEIGHT_BOLD, .wrap_width = room.width });
    g_autoptr (PangoLayout) words =
      paint_layout_new (cr, cell->words, (PaintTextStyle){ size, .wrap_width = room.width });
    int bold_height = 0, words_height = 0;

    pango_layout_get_pixel_size (bold, NULL, &bold_height);
    pango_layout_get_pixel_size (words, NULL, &words_height);
    if (bold_height + words_height <= room.height || size <= 16) {
      const double top = room.y + (room.height - bold_height - words_height) / 2;

      paint_layout (
        cr, bold,
        (PaintPoint){ room.x, top + (cell->is_heading ? 0 : words_height) + bold_height / 2.0 });
      paint_layout (
        cr, words,
        (PaintPoint){ room.x, top + (cell->is_heading ? bold_height : 0) + words_height / 2.0 });
      return;
    }
  }
}

static void
paint_cell (cairo_t *cr, const Palette *palette, const Cell *cell, PaintRect place)
{
  const PaintRect room =
    paint_rect_inset ((PaintRect){ 0, 0, place.width / REDUCTION, place.height / REDUCTION }, GAP);
  const double picture = room.height * 0.85;

  paint_set_colour (cr, paint_colour_with_alpha (palette->ink, 0.09));
  cairo_rectangle (cr, place.x, place.y, place.width, cell->is_heading ? place.height : 0.5);
  cairo_fill (cr);
  cairo_save (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_scale (cr, REDUCTION, REDUCTION);
  figure_paint (cell->figure, cr, (PaintRect){ room.x, room.y, picture, room.height }, palette);
  paint_set_colour (cr, palette->ink);
  paint_words (
    cr, cell,
    (PaintRect){ room.x + picture + GAP, room.y, room.width - picture - GAP, room.height });
  cairo_restore (cr);
}

static void
paint_page (cairo_t *cr, double width, double height, const Palette *palette, guint page,
            gconstpointer content)
{
  const Sheets *sheets = content;
  const double column_width = (width - 2 * MARGIN - 2 * GAP) / 2;
  const double row_height = (height - 2 * MARGIN - TITLE_HEIGHT) / ROWS;
  g_autofree char *title = g_strdup_printf ("%s · %u", sheets->title, page + 1);

  paint_set_colour (cr, palette->ink);
  paint_text (cr, title, (PaintPoint){ MARGIN, MARGIN + GAP },
              (PaintTextStyle){ 14, PANGO_WEIGHT_BOLD });
  for (guint i = 0; i < CELLS_PER_PAGE && page * CELLS_PER_PAGE + i < sheets->cells->len; i++) {
    const Cell *cell = &g_array_index (sheets->cells, Cell, page * CELLS_PER_PAGE + i);

    if (cell->figure != NULL)
      paint_cell (cr, palette, cell,
                  (PaintRect){ i < ROWS ? MARGIN : width - MARGIN - column_width,
                               MARGIN + TITLE_HEIGHT + i % ROWS * row_height, column_width,
                               row_height });
  }
}

static ExportBook *
bind (Sheets *sheets)
{
  return export_book_new_a4 ((sheets->cells->len + CELLS_PER_PAGE - 1) / CELLS_PER_PAGE, paint_page,
                             sheets, sheets_free);
}

/* With the cube as the stage leaves it. */
static Cell
stage_heading (const CubeSolution *solution, guint first_step, const CubeLook *look)
{
  const CubeStage stage = cube_solution_step (solution, first_step)->stage;
  const gboolean is_human = cube_method_get (solution->method)->is_human;
  guint end = 0;

  for (guint i = first_step;
       i < solution->steps->len && cube_solution_step (solution, i)->stage == stage; i++)
    end = cube_solution_step (solution, i)->first_move + cube_solution_step (solution, i)->n_moves;

  const CubeStickers cube = cube_solution_state (solution, end);
  CubeScene scene = cube_scene_of_stickers (&cube, look);

  scene.camera.eye = cube_stage_eye (stage);
  return (Cell){ cube_figure_new_solid (&scene, NULL),
                 g_strdup (cube_stage_name (solution->method, stage)),
                 g_strdup (is_human ? cube_stage_goal (stage) : ""), TRUE };
}

static Cell
moves_cell (const CubeSolution *solution, guint first, guint n_moves, char *words,
            const CubeLook *look)
{
  CubeScene scene = cube_scene_of_move (solution, first, first, look);

  scene.marks.dimmed = 0;
  scene.has_move = FALSE;
  return (Cell){ cube_figure_new_solid (&scene, NULL),
                 cube_moves_to_string (cube_solution_moves (solution) + first, n_moves), words };
}

ExportBook *
export_cube_solution_new (const CubeSolution *solution, const CubeColourNames *names,
                          const CubeLook *look)
{
  Sheets *sheets = sheets_new (C_ ("handout title", "Rubik’s cube"));
  const CubeScene start = cube_scene_of_stickers (&solution->start, look);
  const gboolean is_plain = cube_solution_is_plain (solution);

  add (sheets,
       (Cell){ cube_figure_new_solid (&start, NULL), g_strdup (_ ("Pick up your cube")),
               words_then (cube_hold_words (names, &solution->start),
                           g_strdup (_ ("Each picture is the cube before the moves beside it."))),
               TRUE });
  for (guint first = 0; first < solution->moves->len && is_plain; first += MOVES_PER_PICTURE) {
    const guint n_moves = MIN (MOVES_PER_PICTURE, solution->moves->len - first);

    add (sheets,
         moves_cell (solution, first, n_moves,
                     /* Translators: %1$u is this move’s number; %2$u how many there are. */
                     g_strdup_printf (_ ("Move %1$u of %2$u"), first + 1, solution->moves->len),
                     look));
  }
  for (guint i = 0; i < solution->steps->len && !is_plain; i++) {
    const CubeStep *step = cube_solution_step (solution, i);

    if (i == 0 || step->stage != cube_solution_step (solution, i - 1)->stage)
      add (sheets, stage_heading (solution, i, look));
    add (sheets, moves_cell (solution, step->first_move, step->n_moves,
                             cube_step_words (names, solution, i), look));
  }
  return bind (sheets);
}

static void
add_lesson (Sheets *sheets, guint lesson, const CubeColourNames *names, const CubeLook *look)
{
  const CubeStage stage = cube_lesson_get (lesson)->stage;
  const CubeDiagram goal = cube_diagram_of_goal (stage, look);
  g_autoptr (GArray) cases = cube_lesson_cases (lesson, names);
  char *words = cube_lesson_words (lesson, names);

  /* Piece by piece, the end is plain; with patterns it has to be said. */
  if (stage >= CUBE_STAGE_TOP_CROSS)
    words = words_then (words, g_strdup_printf (_ ("Your goal: %s"), cube_stage_goal (stage)));

  add (sheets,
       (Cell){ cube_figure_new_diagram (&goal, NULL),
               g_strdup_printf ("%u. %s", lesson, cube_stage_name (CUBE_METHOD_LAYERS, stage)),
               words, TRUE });
  for (guint i = 0; i < cases->len; i++) {
    const CubeLessonCase *entry = &g_array_index (cases, CubeLessonCase, i);
    const CubeDiagram diagram = cube_diagram_of_case (&entry->cube, stage, entry->pieces, look);

    add (sheets, (Cell){ cube_figure_new_diagram (&diagram, NULL), g_strdup (entry->moves),
                         g_strdup (entry->words) });
  }
}

ExportBook *
export_cube_method_new (const CubeColourNames *names, const CubeLook *look)
{
  Sheets *sheets = sheets_new (cube_method_name (CUBE_METHOD_LAYERS));
  const CubeStickers solved = cube_solved_by ("");
  const CubeScene scene = cube_scene_of_stickers (&solved, look);

  add (sheets, (Cell){ cube_figure_new_solid (&scene, NULL), g_strdup (_ ("Three Kinds of Piece")),
                       g_strdup (cube_pieces_words ()), TRUE });
  add (sheets, (Cell){ cube_figure_new_solid (&scene, NULL), g_strdup (_ ("Notation")),
                       g_strdup (cube_notation_words ()), TRUE });
  for (int face = 0; face < CUBE_N_FACES; face++) {
    const CubeMove move = cube_move_make (CUBE_MOVE_FACE, face, 1);

    add (sheets, (Cell){ cube_figure_new_move (move, look, NULL), g_strdup (cube_move_name (move)),
                         cube_move_words (NULL, &solved, move) });
  }
  for (guint lesson = 1; lesson <= CUBE_N_LAYERS_LESSONS; lesson++)
    add_lesson (sheets, lesson, names, look);
  return bind (sheets);
}
