#pragma once

#include "view/shortcuts.h"

extern const TriShortcut tromino_shortcuts[];
