/* The course: its list of lessons, and each lesson's goal and cases. Examples and practice are on
 * the page. */
#pragma once

#include "view/tri-page.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_COURSE_DIALOG (tri_cube_course_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeCourseDialog, tri_cube_course_dialog, TRI, CUBE_COURSE_DIALOG,
                      AdwWindow)

/* Opens at a lesson; 0 is the one on pieces and notation, and -1 the list. */
GtkWindow *tri_cube_course_dialog_new (TriPage *page, int lesson);

G_END_DECLS
