#pragma once

#include <gdk/gdk.h>

/* What a pressed key stands for, whatever the layout: the digit that it carries, the small Latin
 * letter in its place, or for the keypad the key that it doubles. */
guint tri_key_get_plain (GdkEvent *event);
