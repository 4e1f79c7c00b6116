// Grundy values on disk. The format is in docs/checkpoints.md.
#pragma once

#include <string>

#include "core/file.hpp"
#include "sequence/values.hpp"

namespace nimber {

/// Replaces the file at once, or not at all.
void save_checkpoint(const std::string& path, const std::string& game, const Values& values);

/// Fills the empty `values`. Refuses a file that is damaged, or that belongs to another game.
void load_checkpoint(const std::string& path, const std::string& game, Values& values);

}  // namespace nimber
