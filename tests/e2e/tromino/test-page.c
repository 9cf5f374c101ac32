#include "e2e/driver.h"

#define BOARD "Tromino board*"

static void
test_lecture (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page tromino");

  e2e_expect (app, "Tromino board, 8×8: row 6, column 3, the hole");
  e2e_keys (app, "bracketleft Right ctrl+Return");
  e2e_expect (app, "*The board is covered, with 5 tiles.*");
  e2e_expect_copy (app, "2 2 3 3\n2 1 1 3\n4 1 0 5\n4 4 5 5\n");

  /* At the last step a click moves the hole, and on the way it goes to a placed tile. */
  e2e_click_at (app, BOARD, 0.45, 0.15);
  e2e_expect (app, "Tromino board, 4×4: row 1, column 2, the hole");
  e2e_keys (app, "ctrl+Home Next");
  e2e_expect (app, "Divide the 4×4 board*real hole is in the top left*");
  e2e_keys (app, "Next Next Next");
  e2e_expect (app, "*tile 4 covers*");
  e2e_click (app, "Tree");
  e2e_expect (app, "*Depth 1: 2×2 at (3, 1), hole (3, 2)");

  /* A click on the root of the tree, and then its keys. */
  e2e_click_at (app, "Recursion Tree*", 0.5, 0.12);
  e2e_expect (app, "Divide the 4×4 board*");
  e2e_keys (app, "Down Right d");
  e2e_expect (app, "Place tile 3 *");

  /* Neither a click on an empty cell nor the key that ends a blank screen takes a step. */
  e2e_click_at (app, BOARD, 0.7, 0.8);
  e2e_keys (app, "F5 b Next l");
  e2e_expect (app, "*placeTile(r, c, q); (The current line)*");
  e2e_expect (app, "Place tile 3 *");

  /* After the tree, the stack and the cost, the board is projected alone. */
  e2e_keys (app, "v v v v");
  e2e_expect_gone (app, "Place tile 3 *");
}

static void
test_try_by_keys (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page tromino");

  e2e_click (app, "Try It Yourself");
  e2e_keys (app, "Down Right space");
  e2e_expect (app, "*row 2, column 2, tile 1, open to the top left");
  e2e_expect (app, "The rest can no longer be covered*");
  e2e_keys (app, "r ctrl+z h");
  e2e_expect (app, "Take away the tile at row 2, column 2.*");
  e2e_keys (app, "h");
  e2e_expect (app, "*It takes 21 tiles.");
  e2e_keys (app, "ctrl+z");

  e2e_close (app);
  e2e_start (app, "");
  e2e_expect (app, "The rest can no longer be covered*");
  e2e_expect_copy (app, ". 1 . . . . . .\n1 1 *");
}

static void
test_sizes (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page tromino");

  e2e_paste (app, ". 0 . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . .\n");
  e2e_expect (app, "The 5×5 board cannot be tiled*");
  e2e_keys (app, "Left ctrl+Return");
  e2e_expect (app, "*covered, with 8 tiles.*");

  for (int order = 2; order < 30; order++)
    e2e_keys (app, "bracketright");
  e2e_keys (app, "ctrl+Return");
  e2e_click (app, "Cost");
  e2e_expect (app, "Tiles 384,307,168,202,282,325 of *Nothing is faster*");
  e2e_keys (app, "t");
  e2e_click_at (app, BOARD, 0.5, 0.5);
  e2e_expect (app, "*row 1,073,741,8??, column 1,073,741,8??, the hole");
}

static void
test_challenges (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page tromino");

  e2e_click (app, "Take a Challenge");
  e2e_keys (app, "space");
  e2e_expect (app, "Challenge 1 is solved!");
  e2e_click (app, "5");
  e2e_click (app, "It Cannot Be Done");
  e2e_expect (app, "Challenge 5 is solved!");

  e2e_close (app);
  e2e_start (app, "");
  e2e_expect (app, "1✓");
  e2e_expect (app, "5✓");
}

static void
test_checking (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page sudoku");

  /* So many digits could be a Sudoku, but for their shapes. */
  e2e_paste (app, "3 3 4 4 8 8 9 9\n3 2 2 4 8 7 7 9\n5 2 6 6 a a 7 b\n5 5 6 1 1 a b b\n"
                  "7 7 8 8 1 3 4 4\n7 2 0 8 3 3 9 4\n5 2 2 6 2 9 9 7\n5 5 6 6 2 2 7 1\n");
  e2e_expect (app, "*cells are labelled “7”, and at row 7, column 8 they*");
  e2e_expect (app, "From pasted text.");

  /* The next student's board is refused, and must not seem to have this verdict. */
  e2e_paste (app, "2 2 3 3\n2 1 3\n4 1 0 5\n4 4 5 5\n");
  e2e_expect (app, "Row 2 has a length of 3*");
  e2e_expect_gone (app, "Not a right tiling");
  e2e_paste (app, "2 2 3 3\n2 1 1 3\n4 1 0 5\n4 4 5 5\n");
  e2e_expect (app, "A right tiling");
  e2e_expect_gone (app, "Row 2 has a length of 3*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tromino/page/lecture", test_lecture);
  g_test_add_func ("/tromino/page/try-by-keys", test_try_by_keys);
  g_test_add_func ("/tromino/page/sizes", test_sizes);
  g_test_add_func ("/tromino/page/challenges", test_challenges);
  g_test_add_func ("/tromino/page/checking", test_checking);
  return g_test_run ();
}
