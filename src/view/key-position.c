#include "view/key-position.h"

#include <string.h>

/* The first keyval between `least` and `most` that the key has, at any level of any layout; or 0.
 */
static guint
find_on_key (GdkEvent *event, guint least, guint most)
{
  g_autofree guint *keyvals = NULL;
  int n = 0;

  gdk_display_map_keycode (gdk_event_get_display (event), gdk_key_event_get_keycode (event), NULL,
                           &keyvals, &n);
  for (int i = 0; i < n; i++)
    if (keyvals[i] >= least && keyvals[i] <= most)
      return keyvals[i];
  return 0;
}

static guint
leave_keypad (GdkEvent *event, guint keyval)
{
  guint digit = find_on_key (event, GDK_KEY_KP_0, GDK_KEY_KP_9);

  /* Shift turns the keypad's digits into arrows. */
  if (digit != 0 && (gdk_event_get_modifier_state (event) & GDK_SHIFT_MASK) != 0)
    keyval = digit;
  if (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_End)
    return keyval - GDK_KEY_KP_Home + GDK_KEY_Home;
  if (keyval == GDK_KEY_KP_Enter)
    return GDK_KEY_Return;
  if (keyval == GDK_KEY_KP_Delete)
    return GDK_KEY_Delete;
  return gdk_unicode_to_keyval (gdk_keyval_to_unicode (keyval));
}

/* With no Latin layout loaded, the letter that is printed on such keyboards. */
static guint
letter_of_qwerty (guint keycode)
{
  static const struct {
    guint first_keycode;
    const char *letters;
  } rows[] = { { 24, "qwertyuiop[]" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm,." } };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode >= rows[i].first_keycode &&
        keycode - rows[i].first_keycode < strlen (rows[i].letters))
      return (guint) rows[i].letters[keycode - rows[i].first_keycode];
  return 0;
}

guint
tri_key_get_plain (GdkEvent *event)
{
  guint keyval = gdk_key_event_get_keyval (event);
  gunichar character = gdk_keyval_to_unicode (keyval);
  guint plain = 0;

  if (keyval >= GDK_KEY_KP_Space && keyval <= GDK_KEY_KP_9)
    return leave_keypad (event, keyval);
  if (g_unichar_isalpha (character) && g_unichar_get_script (character) != G_UNICODE_SCRIPT_LATIN) {
    plain = find_on_key (event, GDK_KEY_a, GDK_KEY_z);
    if (plain == 0)
      plain = letter_of_qwerty (gdk_key_event_get_keycode (event));
  } else if (keyval < GDK_KEY_a || keyval > GDK_KEY_z) {
    plain = find_on_key (event, GDK_KEY_0, GDK_KEY_9);
  }
  return plain != 0 ? plain : gdk_keyval_to_lower (keyval);
}
