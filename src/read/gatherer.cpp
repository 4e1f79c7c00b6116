#include "core/numerals.hpp"
#include "read/reading.hpp"
#include "read/spellings.hpp"
#include "read/words.hpp"

namespace nimber {

void Gatherer::begin(const GamePtr& game) {
  size_ = heaps_waiting_ = 0;
  has_record_ = false;
  failure_.reset();
  constexpr Word usual_bytes = 4096;
  text_.clear();
  // A long text gives its memory back, which the next position may need.
  if (std::exchange(bytes_, 0) > usual_bytes) text_ = Buffer<char>(meter_);
  shortfall_.reset();
  first_line_ = last_line_ = 1;
  if (const auto& list = scanner_.form().list) brackets_ = PartBrackets(list->numbers);
  sink_.begin(game);
}

void Gatherer::take_field() {
  const Form& form = scanner_.form();
  if (scanner_.skip_sign_for_no_parts()) return add_parts({});
  if (form.is_on_words()) {
    try {
      const WordPlace place = scanner_.is_in_brackets() ? WordPlace::json : WordPlace::file;
      return add_word(take_word_text(scanner_, *form.list, place));
    } catch (const BadInput& fault) {
      throw scanner_.error(fault.what());
    }
  }
  if (form.holds_numbers) {
    scanner_.next();
    return add(scanner_.number());
  }
  const std::string_view field = scanner_.take_field();
  add_field(field, plain_number(field));
  // A row of coins may be longer than any word that the scanner gives.
  while (!scanner_.is_between_words()) append(scanner_.take_field(), 0);
}

std::size_t Gatherer::take_plain(Word most, bool across_lines) {
  const Form& form = scanner_.form();
  // Coins may be written as digits, whose leading zeros would be lost here.
  if (!form.holds_numbers && !form.has_edges) return 0;
  flush();
  const auto room = std::span(heaps_).first(std::min<Word>(most, heaps_.size()));
  const auto numbers = room.first(scanner_.read_plain(room, across_lines && form.holds_numbers));
  if (!form.holds_numbers) {
    for (const Word number : numbers) {
      const fmt::format_int digits(number);
      add_field({digits.data(), digits.size()}, number);
    }
  } else if (!numbers.empty()) {
    size_ += heaps_waiting_ = numbers.size();
    last_number_ = numbers.back();
    brackets_.add_numbers(numbers.size());
  }
  return numbers.size();
}

void Gatherer::add(const Natural& number) {
  if (scanner_.form().goes_as_text()) return add_field(number.to_string(), number.word());
  ++size_;
  brackets_.add_numbers(1);
  last_number_ = number.word();
  if (heaps_waiting_ == heaps_.size() || !last_number_) flush();
  if (!last_number_) return sink_.add(number);
  heaps_[heaps_waiting_++] = *last_number_;
}

void Gatherer::end_part() {
  flush();
  sink_.end_part();
  brackets_.end_part();
  ++size_;
}

void Gatherer::add_parts(const States& parts) {
  for (const State& part : parts) {
    for (const Natural& item : part) add(item);
    end_part();
  }
  if (!parts.empty()) return;
  brackets_.end_part();
  ++size_;
}

void Gatherer::add_word(std::string_view text) {
  for (const char32_t code : letters_of(text, *scanner_.form().list)) add(Word{code});
  end_part();
}

void Gatherer::add_bracket(bool opens) {
  if (!scanner_.form().list || scanner_.form().is_on_words()) return;
  try {
    if (opens) brackets_.open();
  } catch (const BadInput& fault) {
    fail(scanner_.error(fault.what()));
  }
  if (!opens && brackets_.close()) end_part();
}

void Gatherer::add_list_cell(std::string_view cell) {
  if (cell == no_parts) return add_parts({});
  if (scanner_.form().is_on_words()) {
    for (const std::string_view word : words_in_cell(cell, scanner_.form())) add_word(word);
    return;
  }
  if (is_grouped(cell, ',')) {
    refuse("{} could be one number or a list: write it without commas, or in brackets",
           quote(cell));
  }
  Meter meter(no_limits());
  for (std::size_t size = 0; !cell.empty(); cell.remove_prefix(std::min(size + 1, cell.size()))) {
    size = std::min(cell.find_first_of("([{}])"), cell.size());
    std::optional<Natural> last;
    for (const std::string_view item : all_fields({cell.substr(0, size)}, meter)) {
      if (last) refuse_if_grouped(*last, *(item.data() - 1), item);
      add(last.emplace(parse_saved_number(item)));
    }
    if (size < cell.size()) add_bracket(is_among(cell[size], opening_brackets));
  }
}

void Gatherer::add_cell(std::string_view cell) {
  if (const Form& form = scanner_.form();
      form.is_on_words() || (form.list && is_among(cell[0], opening_brackets))) {
    return add_list_cell(cell);
  }
  if (const auto plain = plain_number(cell)) {
    return scanner_.form().holds_numbers ? add(*plain) : add_field(cell, plain);
  }
  if (means_missing(cell) ||
      (cell[0] == '#' && failed_formula_size(',', std::string(cell) + ",") != 0)) {
    refuse("{} stands for a missing value or a spreadsheet's error: put a number in its place",
           quote(cell));
  }
  if (!scanner_.form().holds_numbers && !is_grouped(cell, ',')) {
    return add_field(cell, std::nullopt);
  }
  if (cell[0] != '[' || cell.back() != ']') return add(number_in_cell(cell));
  if (scanner_.form().item_size == 1 && cell.find_first_of(opening_brackets, 1) != cell.npos) {
    refuse(
        "{} is not one list of heaps: make each of its lists a position, or pick it alone with "
        "--columns",
        quote(cell));
  }
  Meter meter(no_limits());
  for (const std::string_view item : all_fields({cell}, meter)) add(parse_saved_number(item));
}

void Gatherer::add_field(std::string_view field, std::optional<Word> number) {
  if (size_++ == 0) first_line_ = last_line_ = scanner_.line();
  last_number_ = number;
  has_record_ = true;
  for (; last_line_ < scanner_.line(); ++last_line_) append("", Fields::next_line);
  append(field, ' ');
}

void Gatherer::end_record() {
  if (std::exchange(has_record_, false)) append("", Fields::record_end);
}

/// Text past the memory limit is passed over, so that the input can be read on.
void Gatherer::append(std::string_view piece, char gap) {
  bytes_ += piece.size();
  // A plain Error ends the input. After a BadInput the reader would go on, perhaps for ever.
  if (bytes_ + size_ - 1 > most_position_bytes) {
    throw Error(scanner_.error("a position may have 64 MB of text, which is the limit").what());
  }
  if (shortfall_) return;
  within_budget(shortfall_, [&] {
    if (gap != 0) text_.push_back(gap);
    text_.append(piece);
  });
}

Fields Gatherer::fields() {
  if (shortfall_) throw OutOfBudget(*shortfall_);
  return {{text_.data(), text_.size()}, first_line_, [this](const std::string& note) {
            note_once(note);
          }};
}

void Gatherer::note_once(const std::string& note) {
  if (kinds_noted_.insert(note.substr(0, note.find('\''))).second) sink_.note(note);
}

void Gatherer::flush() {
  if (heaps_waiting_ != 0) sink_.add(std::span(heaps_).first(std::exchange(heaps_waiting_, 0)));
}

void Gatherer::fail(const BadInput& error) {
  if (!failure_) failure_ = error;
}

void Gatherer::set_fields(const Notation& notation) {
  constexpr Word copies = 3;  // A picture's rows are joined, and put in lower case.
  try {
    sink_.set([&](Meter& meter) {
      const Charge room(meter, copies * text_.size());
      return notation.read(fields(), meter);
    });
  } catch (const BadInput& error) {
    fail(error_at(error.line != 0 ? error.line : first_line_, 1, error.what()));
  }
}

void Gatherer::end(const GamePtr& game) {
  ++positions_;
  flush();
  if (!failure_ && scanner_.form().goes_as_text()) set_fields(*game->notation);
  try {
    if (!failure_ && scanner_.form().list && brackets_.lacks_parts()) end_part();
    if (!failure_) sink_.end(game);
  } catch (const BadInput& error) {
    fail(error_at(scanner_.line(), 1, error.what()));
  }
  if (failure_) sink_.fail(*failure_);
}

}  // namespace nimber
