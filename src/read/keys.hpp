// Values with names, as in {"n": 4, "k": 1} or n = 4, k = 1. They are like a row that brings its
// own header. A list goes by as it comes, but a number waits until the names beside it are known.
#pragma once

#include "read/columns.hpp"

namespace nimber {

class Keys {
 public:
  explicit Keys(const Reading& reading) : reading_(reading) {}

  /// What has become of a name's value. A list or objects are left for the caller to read.
  enum class Value { taken, list, objects };

  /// Deals with the name that the scanner has just read.
  Value read();
  /// Says that fields without a name have come.
  void meet_list() { has_list_ = true; }
  /// Chooses among the names so far, and adds their values to the position. A fault makes the
  /// position a bad one.
  void release();
  void clear();

 private:
  bool picks() const { return !reading_.columns.empty(); }
  Column column_for(Column::Kind kind);
  Value keep(const Column& column, bool is_wanted);
  void add_chosen();
  void note(const std::vector<std::size_t>& order);

  const Reading& reading_;
  std::vector<std::string> names_read_;  // The notes have shown these.

  // The rest is about the names since the last release.
  std::vector<Column> columns_;
  std::vector<std::string> values_;  // A value that was not kept is empty.
  bool has_list_ = false;
  bool has_key_ = false;   // A name was in quotes.
  bool has_pick_ = false;  // A name was one of --columns.
};

}  // namespace nimber
