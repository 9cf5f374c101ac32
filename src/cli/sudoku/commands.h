#pragma once

#include "cli/command.h"

CliStatus sudoku_command_read (CliCall *call);
CliStatus sudoku_command_scan (CliCall *call);
CliStatus sudoku_command_solve (CliCall *call);
CliStatus sudoku_command_count (CliCall *call);
CliStatus sudoku_command_repair (CliCall *call);
CliStatus sudoku_command_explain (CliCall *call);
CliStatus sudoku_command_steps (CliCall *call);
CliStatus sudoku_command_techniques (CliCall *call);
CliStatus sudoku_command_rate (CliCall *call);
CliStatus sudoku_command_generate (CliCall *call);
