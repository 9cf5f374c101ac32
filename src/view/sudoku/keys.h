#pragma once

#include "view/shortcuts.h"

extern const TriShortcut sudoku_shortcuts[];
