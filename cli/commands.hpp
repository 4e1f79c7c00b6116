// The commands, one file each.
#pragma once

#include "arguments.hpp"
#include "console.hpp"

namespace nimber::cli {

Status run_solve(const Arguments& arguments, Console& console);
Status run_table(const Arguments& arguments, Console& console);
Status run_period(const Arguments& arguments, Console& console);
Status run_count(const Arguments& arguments, Console& console);
Status run_play(const Arguments& arguments, Console& console);
Status run_games(const Arguments& arguments, Console& console);

}  // namespace nimber::cli
