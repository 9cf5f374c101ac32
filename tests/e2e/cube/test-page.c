#include "e2e/driver.h"

#define SOLVED "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
/* The usual cube after R, as faces and as it is typed. */
#define AFTER_R "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"
#define AFTER_R_TYPED "ggyggyggyrrrrrrrrrwbbwbbwbbooooooooowwgwwgwwgyybyybyyb"
/* The same with the top face entered upside down. */
#define TOP_TURNED "FUUFUUFUURRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"

/* From where the pointer is. */
static void
drag (int right, int down)
{
  g_free (
    e2e_xdotool ("mousedown 1 mousemove_relative -- %d %d mousemove_relative -- %d %d mouseup 1",
                 right / 2, down / 2, right / 2, down / 2));
}

static void
test_entering (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page cube");

  e2e_click (app, "Solve My Cube");
  e2e_expect (app, "Hold the green centre towards you, with white on top*");
  e2e_click (app, "red, 8 left");
  e2e_click (app, "top face, row 3, column 2, not painted");
  e2e_expect (app, "red, 7 left");
  e2e_click (app, "orange, 8 left");
  e2e_click (app, "front face, row 1, column 2, not painted");
  e2e_expect (app, "front face, row 1, column 2, orange, marked as wrong");

  /* A stroke through the net leaves the centre alone, and is one step of undo. */
  drag (0, 56);
  e2e_expect (app, "front face, row 3, column 2, orange");
  e2e_expect (app, "front face, row 2, column 2, green");
  e2e_keys (app, "ctrl+z");
  e2e_expect (app, "orange, 7 left");

  e2e_use_menu (app, "ctrl+n", "Up Return");
  e2e_expect (app, "Solve My Cube");
  e2e_type (app, "w");
  e2e_keys (app, "BackSpace");
  e2e_type (app, AFTER_R_TYPED);
  e2e_expect_copy (app, AFTER_R);
  e2e_keys (app, "ctrl+Return");
  e2e_expect_copy (app, "R'");

  e2e_paste (app, TOP_TURNED);
  e2e_click (app, "Preview a Repair");
  e2e_expect (app, "This Is My Cube");
  e2e_expect_copy (app, TOP_TURNED);
  e2e_click (app, "This Is My Cube");
  e2e_expect_copy (app, AFTER_R);
}

static void
test_turning_and_following (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page cube");

  e2e_keys (app, "t");
  e2e_expect_copy (app, SOLVED);
  e2e_click_at (app, "Cube stickers", 0.31, 0.66);
  drag (0, -140);
  e2e_expect_copy (app, AFTER_R);
  e2e_keys (app, "u shift+f ctrl+Return");
  e2e_expect (app, "Hold the cube with the green centre towards you*");
  e2e_expect_copy (app, "F U' R'");
  /* A menu hands the keys back to the board. */
  e2e_use_menu (app, "ctrl+n", "Escape");
  e2e_keys (app, "space Return Right");
  e2e_expect (app, "Right layer: push its front down.");

  e2e_close (app);
  e2e_start (app, "");
  e2e_expect (app, "Right layer: push its front down.");
  e2e_click (app, "My Cube Looks Different");
  e2e_expect (app, "Turn no layer*");
  e2e_activate (app, "Enter All Faces");
  e2e_expect (app, "Face 1 of 6");
  e2e_keys (app, "ctrl+z");
  e2e_click (app, "Done, Next");
  e2e_expect (app, "Your cube is solved.");
}

static void
test_lost_place (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page cube");

  /* The screen is at the end, and the person has made no move. */
  e2e_paste (app, "R\nR'");
  e2e_click (app, "First Move");
  e2e_click (app, "Done, Next");
  e2e_click (app, "My Cube Looks Different");
  e2e_expect (app, "Turn no layer. Hold the white centre towards you*");
  e2e_type (app, "wwgwwgwwg");
  e2e_expect (app, "One more face will tell. Hold the red centre towards you*");
  e2e_type (app, "rrrrrrrrr");
  e2e_expect (app, "Your cube is as it was at the start.*");
  e2e_activate (app, "Yes, Carry On");
  e2e_expect (app, "Carry on from here");
}

static void
test_patterns (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page cube");

  e2e_paste (app, "R\nR'");
  e2e_click (app, "First Move");
  e2e_click (app, "Done, Next");
  e2e_click (app, "Make a Pattern…");
  e2e_wait_for_dialog (app);
  e2e_click (app, "Checkerboard");
  e2e_expect (app, "Begin with a solved cube.*");
  e2e_click (app, "First Move");
  e2e_click (app, "My Cube Looks Different");
  e2e_activate (app, "Enter All Faces");
  e2e_expect (app, "Face 1 of 6");
  e2e_type (app, AFTER_R_TYPED);
  e2e_click (app, "Carry On");
  e2e_click (app, "Last Step");
  e2e_expect (app, "Done: Checkerboard");
}

static void
test_course (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page sudoku");

  e2e_keys (app, "ctrl+l");
  e2e_wait_for_dialog (app);
  e2e_click (app, "Learn to solve the cube");
  e2e_expect_gone (app, "Ready to Give");
  e2e_wait_for_dialog (app);
  e2e_click (app, "Bottom corners");
  e2e_click (app, "Above its slot, white facing right.");
  e2e_expect (app, "3 of 4 in place.*");
  e2e_click (app, "Set Up My Cube");
  e2e_expect (app, "Back to Practice");
  e2e_keys (app, "Escape");
  e2e_expect (app, "3 of 4 in place.*");
  e2e_keys (app, "d");
  e2e_expect (app, "Pieces from an earlier stage have moved.*");

  e2e_close (app);
  e2e_start (app, "");
  e2e_click (app, "Go Back");
  e2e_click (app, "Hint");
  e2e_click (app, "Show the Moves");
  e2e_expect (app, "*R U R' U'");
  e2e_keys (app, "r u shift+r");
  e2e_click (app, "Next Lesson");
  e2e_activate (app, "All Lessons");
  e2e_expect (app, "✓ Learnt");
}

static void
test_button_under_a_resting_pointer (void)
{
  g_autoptr (E2eApp) app = e2e_launch ("--page cube");

  e2e_use_menu (app, "ctrl+comma", "Return Up Return");
  e2e_wait_for_dialog (app);
  e2e_click_at (app, "Build Table", 0.75, 0.5);
  e2e_expect_focus (app, "Cancel");
  g_free (e2e_xdotool ("sleep 0.5 click 1"));
  e2e_expect_focus (app, "Build Table");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/page/entering", test_entering);
  g_test_add_func ("/cube/page/following", test_turning_and_following);
  g_test_add_func ("/cube/page/patterns", test_patterns);
  g_test_add_func ("/cube/page/course", test_course);
  g_test_add_func ("/cube/page/lost-place", test_lost_place);
  g_test_add_func ("/cube/page/resting-pointer", test_button_under_a_resting_pointer);
  return g_test_run ();
}
