/* Both scans, from a simulated camera. It plays the frames in the folder "view" round and round,
 * and the test holds something up to it by making that a link to a clip. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "e2e/driver.h"
#include "support/cube/camera.h"
#include "support/cube/scrambled.h"
#include "support/hand.h"
#include "support/loop.h"
#include "support/scratch.h"
#include "support/sudoku/picture.h"
#include "support/sudoku/puzzles.h"

#define CLIP_FRAMES 4
#define SOURCE                                                                                     \
  "multifilesrc location=%s/view/%%d.jpg loop=true stop-index=3 caps=image/jpeg,framerate=15/1 "   \
  "! jpegdec ! clocksync"

static char *
scratch_path (const char *name)
{
  return g_build_filename (test_scratch_folder (), name, NULL);
}

static void
show_clip (const Photo *still, gboolean is_moving)
{
  g_autofree char *clip = g_mkdtemp (scratch_path ("clip-XXXXXX"));
  g_autofree char *next = scratch_path ("next"), *view = scratch_path ("view");

  for (int i = 0; i < CLIP_FRAMES; i++) {
    g_autoptr (Photo) frame =
      is_moving ? test_hand_shake (still, 40 * i - 120, 10 * i, 15) : test_hand_hold (still, i);
    g_autofree char *path = g_strdup_printf ("%s/%d.jpg", clip, i);

    test_photo_save (frame, path, "jpeg");
  }
  g_assert_no_errno (symlink (clip, next));
  g_assert_no_errno (g_rename (next, view));
}

/* It moves in, and then holds still. */
static void
hold_up (const Photo *still)
{
  show_clip (still, TRUE);
  g_usleep (G_USEC_PER_SEC / 4);
  show_clip (still, FALSE);
}

static void
hold_up_face (const CubeStickers *cube, CubeFace face, int quarters)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  TestShoot shoot = test_shoot_new (random, cube, TEST_BUILD_BLACK_BODY);

  shoot.width = 480;
  shoot.height = 360;
  g_rand_set_seed (random, face);

  g_autoptr (Photo) still = test_shoot_face (&shoot, random, face, quarters, NULL);
  hold_up (still);
}

static void
show_nothing (void)
{
  g_autoptr (Photo) dark = photo_new (480, 360);

  show_clip (dark, FALSE);
}

static void
unplug (void)
{
  g_autofree char *view = scratch_path ("view");

  g_assert_no_errno (g_unlink (view));
}

static E2eApp *
launch (const char *other_cameras, const char *arguments)
{
  g_autofree char *cameras =
    g_strdup_printf ("%sSimulated=" SOURCE, other_cameras, test_scratch_folder ());

  g_setenv ("TRIPTYCH_CAMERAS", cameras, TRUE);
  show_nothing ();
  return e2e_launch (arguments);
}

static gboolean
has_proc_text (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL), *contents = NULL;

  return g_file_get_contents (path, &contents, NULL, NULL) && strstr (contents, text) != NULL;
}

static gboolean
has_loaded_gstreamer (E2eApp *app)
{
  g_autofree char *process = g_build_filename ("/proc", e2e_get_process_id (app), NULL);

  return has_proc_text (process, "maps", "/libgstreamer");
}

/* GStreamer names a thread after the source that it runs. */
static gboolean
is_camera_on (E2eApp *app)
{
  g_autofree char *tasks = g_build_filename ("/proc", e2e_get_process_id (app), "task", NULL);
  g_autoptr (GDir) folder = g_dir_open (tasks, 0, NULL);

  for (const char *task; (task = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *path = g_build_filename (tasks, task, NULL);

    if (has_proc_text (path, "comm", "multifilesrc"))
      return TRUE;
  }
  return FALSE;
}

static void
test_cube (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const CubeStickers cube = test_scrambled (random);
  const TestCube letters = test_cube_from_stickers (&cube);
  g_autoptr (E2eApp) app = launch ("", "--page cube");

  e2e_click (app, "Scan My Cube…");
  e2e_wait_for_dialog (app);
  g_assert_false (has_loaded_gstreamer (app));
  e2e_click (app, "Use the Camera");
  e2e_expect (app, "Hold any face*");

  hold_up_face (&cube, CUBE_FACE_L, 0);
  e2e_expect (app, "5 faces to go*");
  g_assert_true (has_loaded_gstreamer (app) && is_camera_on (app));
  hold_up_face (&cube, CUBE_FACE_U, 1);
  e2e_expect (app, "4 faces to go*");
  hold_up_face (&cube, CUBE_FACE_L, 3);
  e2e_expect (app, "That face is taken already. 4 faces to go.");
  e2e_click (app, "Take Now");
  e2e_expect (app, "Photos 1 and 3 seem to show the same face.");
  e2e_click (app, "Remove");
  e2e_expect (app, "*4 faces to go*");

  unplug ();
  e2e_expect (app, "The camera was unplugged, or has stopped.");
  e2e_expect (app, "4 photos to go*");
  hold_up_face (&cube, CUBE_FACE_B, 2);
  e2e_click (app, "Try Again");
  e2e_expect (app, "3 faces to go*");
  hold_up_face (&cube, CUBE_FACE_D, 0);
  e2e_expect (app, "2 faces to go*");
  hold_up_face (&cube, CUBE_FACE_R, 1);
  e2e_expect (app, "1 face to go*");
  hold_up_face (&cube, CUBE_FACE_F, 0);

  e2e_expect (app, "The colours fit a real cube*");
  e2e_click (app, "Use These Colours");
  e2e_expect_gone (app, "Scan a Cube");
  e2e_expect_copy (app, letters.letters);
  TEST_WAIT_UNTIL (!is_camera_on (app));
}

static void
test_lost_place (void)
{
  g_autoptr (E2eApp) app = launch ("", "--page cube");
  const CubeStickers after_r =
    test_stickers ("UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");

  /* The screen is one move on, and the person has made none. */
  e2e_paste (app, "R\nR'");
  e2e_click (app, "First Move");
  e2e_click (app, "Done, Next");
  e2e_click (app, "My Cube Looks Different");
  e2e_wait_for_dialog (app);
  e2e_click (app, "Show It to the Camera…");
  hold_up_face (&after_r, CUBE_FACE_F, 1);
  e2e_expect (app, "5 faces to go*");
  e2e_keys (app, "Escape");
  e2e_expect_gone (app, "Scan a Cube");
  hold_up_face (&after_r, CUBE_FACE_U, 2);
  e2e_activate (app, "Show It to the Camera…");
  e2e_expect (app, "Your cube is as it was at the start.*");
  e2e_expect_gone (app, "Scan a Cube");
  e2e_activate (app, "Yes, Carry On");
  e2e_expect (app, "Carry on from here");
}

static void
test_sudoku (void)
{
  g_autoptr (E2eApp) app = launch ("Broken=nosuchelement\n", "--page sudoku");
  TestSheet sheet = test_sheet_plain ();

  sudoku_grid_from_line (&sheet.givens, TEST_EASY);

  g_autoptr (Photo) still =
    test_sheet_photo (&sheet, &(TestView){ 640, 480, 0.72, 6, 0.08, 0.2, 0.4, 0.03, 4 }, NULL);
  e2e_click (app, "Scan a Puzzle…");
  e2e_wait_for_dialog (app);
  e2e_click (app, "Use the Camera");
  e2e_expect (app, "The camera gives no picture.");
  e2e_keys (app, "shift+Tab space Down Return");
  TEST_WAIT_UNTIL (is_camera_on (app));

  /* Closing lets go of the camera, and the choice is remembered. */
  e2e_close_dialog (app);
  TEST_WAIT_UNTIL (!is_camera_on (app));
  e2e_click (app, "Scan a Puzzle…");
  e2e_wait_for_dialog (app);
  e2e_click (app, "Use the Camera");
  e2e_expect (app, "Hold the whole grid*");
  hold_up (still);
  e2e_expect (app, "row 9, column 9, given 4*");
  TEST_WAIT_UNTIL (!is_camera_on (app));
  e2e_click (app, "Use This Puzzle");
  e2e_expect_gone (app, "Scan a Sudoku");
  e2e_expect (app, "Hint");
  e2e_expect_copy (app, TEST_EASY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/camera/cube", test_cube);
  g_test_add_func ("/camera/lost-place", test_lost_place);
  g_test_add_func ("/camera/sudoku", test_sudoku);
  return g_test_run ();
}
