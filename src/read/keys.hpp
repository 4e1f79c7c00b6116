// Values with names, as in {"n": 4, "k": 1} or n = 4, k = 1. They are like a row that brings its
// own header, so which of them are read is known only at the closing brace. A number is kept until
// then. A list may be huge, so the caller reads it at once, and only its name is kept.
#pragma once

#include "read/columns.hpp"

namespace nimber {

class Keys {
 public:
  explicit Keys(const Reading& reading) : reading_(reading) {}

  /// Deals with the name that the scanner has just read. Returns whether it has left the value to
  /// the caller, as it does with a list or with objects.
  bool read();
  /// Says that the caller has read fields, which makes a single number beside them doubtful.
  void see_fields() { has_fields_ = true; }
  /// Chooses among the names so far, and adds their values to the position. A fault makes the
  /// position a bad one.
  void end_object();
  void clear();

 private:
  bool picks() const { return !reading_.columns.empty(); }
  std::size_t rank(const Column& column) const;
  Column column_for(Column::Kind kind, bool is_quoted);
  bool is_surely_chosen(const Column& list) const;
  void keep(Column column, bool takes_value);
  void check_joining(const std::string& name);
  void add_chosen();
  void add_value(const Column& column);
  void note(const std::vector<std::size_t>& order);

  const Reading& reading_;
  std::vector<std::string> names_read_;  // The notes have shown these, in this order.
  std::string last_list_;                // This is the name of the last list that was read.

  // The rest is about the object under way.
  std::vector<Column> columns_;
  bool has_fields_ = false;
  bool has_key_ = false;   // A name was in quotes.
  bool has_pick_ = false;  // A name was one of --columns.
};

}  // namespace nimber
