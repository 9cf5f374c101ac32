/* A few lines of text whose height never changes, so that the board above does not jump from step
 * to step. A longer text is set smaller, and never cut. Property: "text". */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TRI_TYPE_SENTENCE (tri_sentence_get_type ())
G_DECLARE_FINAL_TYPE (TriSentence, tri_sentence, TRI, SENTENCE, GtkWidget)

G_END_DECLS
