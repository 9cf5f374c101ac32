/* The notebook of pages. A page is made when it is first asked for, which keeps the start quick,
 * and "page-made" (TriPage *page) is then emitted. Show a page before presenting the window.
 *
 * Properties: "page", the visible TriPage; "presenting". */
#pragma once

#include "present/lesson.h"
#include "view/tri-page.h"

G_BEGIN_DECLS

#define TRI_TYPE_WINDOW (tri_window_get_type ())
G_DECLARE_FINAL_TYPE (TriWindow, tri_window, TRI, WINDOW, AdwApplicationWindow)

TriWindow *tri_window_new (GtkApplication *application);

TriPage *tri_window_get_page (TriWindow *self);
/* Each gives NULL if there is no such page. */
TriPage *tri_window_get_nth_page (TriWindow *self, guint index);
TriPage *tri_window_find_page (TriWindow *self, const char *id);
void tri_window_show_page (TriWindow *self, TriPage *page);
/* Presents a lesson, which has a slide, in the pages' place until presenting stops. */
void tri_window_give_lesson (TriWindow *self, const Lesson *lesson);

G_END_DECLS
