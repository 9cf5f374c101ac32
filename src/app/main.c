#include "app/tri-application.h"
#include "io/installation.h"

int
main (int argc, char **argv)
{
  installation_set_up ();

  g_autoptr (TriApplication) application = tri_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
