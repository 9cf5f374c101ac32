/* Finds the program's translations and its settings' schemas, in whichever prefix they lie. */
#pragma once

/* Call it first in main(). */
void installation_set_up (void);
