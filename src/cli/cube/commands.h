#pragma once

#include "cli/command.h"

CliStatus cube_command_read (CliCall *call);
CliStatus cube_command_repair (CliCall *call);
CliStatus cube_command_solve (CliCall *call);
CliStatus cube_command_explain (CliCall *call);
CliStatus cube_command_scramble (CliCall *call);
CliStatus cube_command_scan (CliCall *call);
