#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define TRI_TYPE_APPLICATION (tri_application_get_type ())
G_DECLARE_FINAL_TYPE (TriApplication, tri_application, TRI, APPLICATION, AdwApplication)

TriApplication *tri_application_new (void);

G_END_DECLS
