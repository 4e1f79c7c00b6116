// Values with names, as in {"n": 4, "k": 1} or n = 4, k = 1. They are like a row that brings its
// own header, so which of them are read is known only at the closing brace. A number is kept until
// then. A list may be huge, so the caller reads it at once, and only its name is kept.
#pragma once

#include "read/columns.hpp"

namespace nimber {

class Keys {
 public:
  explicit Keys(const Reading& reading) : reading_(reading) {}

  /// What a name leaves to the caller to read.
  enum class Left { nothing, list, objects };

  /// Deals with the name that the scanner has just read.
  Left read();
  /// Says that the caller reads a list, which makes a single number beside it doubtful.
  void see_list() { has_list_ = true; }
  /// Whether there is just one name so far, without quotes, whose number may yet begin a list.
  bool has_lone_name() const { return columns_.size() == 1 && !has_quoted_name_ && !has_list_; }
  /// Chooses among the names so far, and adds their values to the position. A fault makes the
  /// position a bad one.
  void end_object();
  void clear();

 private:
  bool picks() const { return !reading_.columns.empty(); }
  void end_object_if_repeated();
  Column column_for(Column::Kind kind, std::string_view start);
  bool is_wanted(const Column& column) const;
  bool can_stream(const Column& list) const;
  void take_value(Column& column);
  void check_joining(const std::string& name);
  void follow_last_order();
  void check_gaps(const std::vector<std::size_t>& order) const;
  void add_chosen();
  void note(const std::vector<std::size_t>& order);

  const Reading& reading_;
  std::vector<std::string> names_read_;  // The notes have shown these, in this order.
  std::vector<std::string> last_names_;  // The object before had these, in this order.
  std::string last_list_;                // This is the name of the last list that was read.

  // The rest is about the object under way, with any objects that are values in it.
  std::vector<Column> columns_;
  bool has_list_ = false;
  bool has_quoted_name_ = false;
  bool has_picked_name_ = false;  // A name was one of --columns.
};

}  // namespace nimber
