/* Alternating chains of any length (alternation.h has the idea). The nodes that have a strong link
 * form a graph. From each, supposed false, a breadth-first search finds the nodes that this makes
 * true, each by a shortest chain. If the two ends also exclude each other the chain is a loop, in
 * which every weak link has one true end and eliminates on its own. */

#include "solver/sudoku/logic/alternation.h"
#include "solver/sudoku/logic/finders.h"

enum {
  MAX_NODES = SUDOKU_SIZE * (SUDOKU_CELLS + 54), /* a group at most where a box meets a line */
  MAX_STRONG = 4,                                /* the cell, the row, the column, the box */
  MAX_WEAK = 64,
  MAX_LENGTH = 40, /* in nodes; no one follows more */
  UNREACHED = -1,
};

typedef struct {
  SudokuNode node;
  SudokuCells seen; /* the other candidates of its digit that it excludes */
  int cell;         /* -1 for a group */
  int n_strong, n_weak;
  gint16 strong[MAX_STRONG], weak[MAX_WEAK];
} Vertex;

typedef struct {
  SudokuCollector *collector;
  int links;
  int count;
  Vertex vertices[MAX_NODES];
  gint16 of_candidate[SUDOKU_CELLS][SUDOKU_SIZE + 1];
  /* For the current search: the node that makes each true, and that makes each false. */
  gint16 true_from[MAX_NODES], false_from[MAX_NODES];
} Graph;

/* The index of the node, which is added if it is new; -1 if there is no room. */
static int
vertex_for (Graph *graph, SudokuNode node)
{
  int cell = sudoku_cells_count (node.cells) == 1 ? sudoku_cells_first (node.cells) : -1;

  if (cell >= 0 && graph->of_candidate[cell][node.digit] != UNREACHED)
    return graph->of_candidate[cell][node.digit];
  for (int i = graph->count - 1; cell < 0 && i >= 0; i--)
    if (graph->vertices[i].node.digit == node.digit &&
        sudoku_cells_equal (graph->vertices[i].node.cells, node.cells))
      return i;
  if (graph->count == MAX_NODES)
    return -1;

  Vertex *vertex = &graph->vertices[graph->count];
  vertex->node = node;
  vertex->cell = cell;
  vertex->seen = sudoku_cells_and (sudoku_cells_seeing_all (node.cells),
                                   graph->collector->map.cells_of[node.digit]);
  vertex->n_strong = vertex->n_weak = 0;
  if (cell >= 0)
    graph->of_candidate[cell][node.digit] = (gint16) graph->count;
  return graph->count++;
}

static void
add_strong_link (Graph *graph, SudokuNode a, SudokuNode b)
{
  int ends[2] = { vertex_for (graph, a), vertex_for (graph, b) };

  for (int i = 0; i < 2 && ends[0] >= 0 && ends[1] >= 0; i++) {
    Vertex *vertex = &graph->vertices[ends[i]];
    gboolean known = FALSE;

    for (int j = 0; j < vertex->n_strong; j++)
      known |= vertex->strong[j] == ends[1 - i];
    if (!known && vertex->n_strong < MAX_STRONG)
      vertex->strong[vertex->n_strong++] = (gint16) ends[1 - i];
  }
}

/* Splits the digit's places in a house in two, each part within one other house. */
static void
add_group_links (Graph *graph, int house, int digit)
{
  const SudokuCandidateMap *map = &graph->collector->map;
  SudokuCells places = sudoku_map_cells (map, house, digit);
  gboolean in_box = sudoku_house_kind (house) == SUDOKU_HOUSE_BOX;
  int first = in_box ? 0 : SUDOKU_FIRST_BOX;
  int end = in_box ? SUDOKU_FIRST_BOX : SUDOKU_HOUSES;

  for (int other = first; other < end; other++) {
    SudokuCells part = sudoku_cells_and (places, map->geometry->house[other]);
    SudokuCells rest = sudoku_cells_minus (places, part);

    if (sudoku_cells_any (part) && sudoku_cells_any (rest) &&
        sudoku_cells_shared_houses (rest) != sudoku_house_bit (house))
      add_strong_link (graph, (SudokuNode){ part, digit }, (SudokuNode){ rest, digit });
  }
}

static void
add_strong_links (Graph *graph, int digit)
{
  const SudokuCandidateMap *map = &graph->collector->map;

  for (int house = 0; house < SUDOKU_HOUSES; house++) {
    SudokuCells places = sudoku_map_cells (map, house, digit);
    int count = sudoku_places_count (map->places[house][digit]);

    if (count == 2)
      add_strong_link (graph, sudoku_node (sudoku_cells_first (places), digit),
                       (SudokuNode){ sudoku_cells_rest (places), digit });
    else if (count > 2 && (graph->links & SUDOKU_WITH_GROUPS) != 0)
      add_group_links (graph, house, digit);
  }
}

static gboolean
excludes (const Vertex *a, const Vertex *b)
{
  if (a->node.digit == b->node.digit)
    return sudoku_cells_within (b->node.cells, a->seen);
  return a->cell >= 0 && a->cell == b->cell;
}

static void
build_graph (Graph *graph)
{
  const SudokuCandidateMap *map = &graph->collector->map;
  SudokuCells bivalue = map->bivalue;
  gboolean within_cells = (graph->links & SUDOKU_ANY_LINK) == SUDOKU_ANY_LINK;

  graph->count = 0;
  memset (graph->of_candidate, UNREACHED, sizeof graph->of_candidate);
  for (int digit = 1; (graph->links & SUDOKU_STRONG_IN_HOUSES) != 0 && digit <= SUDOKU_SIZE;
       digit++)
    add_strong_links (graph, digit);
  for (int cell;
       (graph->links & SUDOKU_STRONG_IN_CELLS) != 0 && sudoku_cells_next (&bivalue, &cell);) {
    SudokuDigits pair = map->position->candidates[cell];

    add_strong_link (graph, sudoku_node (cell, sudoku_digits_first (pair)),
                     sudoku_node (cell, sudoku_digits_first (pair & (pair - 1))));
  }

  for (int i = 0; i < graph->count; i++)
    for (int j = 0; j < i; j++) {
      Vertex *a = &graph->vertices[i];
      Vertex *b = &graph->vertices[j];

      if ((within_cells || a->node.digit == b->node.digit) && excludes (a, b) &&
          a->n_weak < MAX_WEAK && b->n_weak < MAX_WEAK) {
        a->weak[a->n_weak++] = (gint16) j;
        b->weak[b->n_weak++] = (gint16) i;
      }
    }
}

/* Whether some candidate is excluded by both. */
static gboolean
have_common_victim (const Vertex *a, const Vertex *b)
{
  if (a->node.digit == b->node.digit)
    return sudoku_cells_meet (a->seen, b->seen);
  return (a->cell >= 0 && sudoku_cells_has (b->seen, a->cell)) ||
         (b->cell >= 0 && sudoku_cells_has (a->seen, b->cell));
}

/* Reads the chain back from its end. FALSE if it crosses itself: a shorter one does as well. */
static gboolean
read_chain (const Graph *graph, int end, SudokuNode *nodes, int length)
{
  for (int i = length - 1, at = end; i >= 0; i--) {
    nodes[i] = graph->vertices[at].node;
    at = i % 2 == 1 ? graph->true_from[at] : graph->false_from[at];
  }
  for (int i = 1; i < length; i++)
    for (int j = i == length - 1 ? 1 : 0; j < i; j++)
      if (nodes[i].digit == nodes[j].digit && sudoku_cells_meet (nodes[i].cells, nodes[j].cells))
        return FALSE;
  return TRUE;
}

/* Sudoku Explainer finds loops of one kind of link early, and open chains later. */
static int
open_chain_penalty (int links)
{
  if ((links & SUDOKU_ANY_LINK) == SUDOKU_ANY_LINK)
    return 0;
  return (links & SUDOKU_STRONG_IN_CELLS) != 0 ? 5 : 1;
}

static void
offer_chain (const Graph *graph, int start, int end, int length)
{
  SudokuCollector *collector = graph->collector;
  const Vertex *first = &graph->vertices[start];
  const Vertex *last = &graph->vertices[end];
  gboolean places = start == end && first->cell >= 0;
  gboolean loop = excludes (first, last);
  SudokuNode nodes[MAX_LENGTH];
  SudokuLink links[MAX_LENGTH];

  if (!(places || loop || have_common_victim (first, last)) ||
      !read_chain (graph, end, nodes, length))
    return;

  SudokuStep step = sudoku_collector_draft (collector);
  step.links = links;
  step.rating += sudoku_length_rating (length) + open_chain_penalty (graph->links);
  sudoku_step_follow (&step, &collector->map, FALSE, nodes, length);
  if (places) {
    step.placement = (SudokuCandidate){ first->cell, first->node.digit };
    step.reach[first->cell] = SUDOKU_ALL_DIGITS & ~sudoku_digit_bit (first->node.digit);
  } else {
    sudoku_step_rule_out_either (&step, first->node, last->node);
  }
  sudoku_collector_offer (collector, &step, length);

  if (loop) {
    step.form = SUDOKU_FORM_LOOP;
    step.rating -= open_chain_penalty (graph->links);
    for (int i = 1; i + 1 < length; i += 2)
      sudoku_step_rule_out_either (&step, nodes[i], nodes[i + 1]);
    sudoku_collector_offer (collector, &step, length);
  }
}

static void
search_from (Graph *graph, int start)
{
  const SudokuCollector *collector = graph->collector;
  gint16 falsified[MAX_NODES];
  int head = 0;
  int tail = 0;

  memset (graph->true_from, UNREACHED, graph->count * sizeof *graph->true_from);
  memset (graph->false_from, UNREACHED, graph->count * sizeof *graph->false_from);
  graph->false_from[start] = falsified[tail++] = (gint16) start;

  for (int length = 2; length <= MAX_LENGTH && head < tail; length += 2) {
    if (!sudoku_collector_wants (collector, collector->rating + sudoku_length_rating (length),
                                 length))
      return;
    for (int level_end = tail; head < level_end; head++) {
      const Vertex *from = &graph->vertices[falsified[head]];

      for (int i = 0; i < from->n_strong; i++) {
        gint16 end = from->strong[i];
        const Vertex *reached = &graph->vertices[end];

        if (graph->true_from[end] != UNREACHED)
          continue;
        graph->true_from[end] = falsified[head];
        if (length >= 4 && end >= start) /* a chain reads the same backwards */
          offer_chain (graph, start, end, length);
        for (int j = 0; j < reached->n_weak; j++)
          if (graph->false_from[reached->weak[j]] == UNREACHED) {
            graph->false_from[reached->weak[j]] = end;
            falsified[tail++] = reached->weak[j];
          }
      }
    }
  }
}

void
sudoku_find_chains (SudokuCollector *collector, int links)
{
  g_autofree Graph *graph = g_new (Graph, 1);

  graph->collector = collector;
  graph->links = links;
  build_graph (graph);
  for (int start = 0; start < graph->count; start++)
    search_from (graph, start);
}
