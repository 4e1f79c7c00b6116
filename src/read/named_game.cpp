#include "read/named_game.hpp"

#include "games/catalogue.hpp"
#include "games/start.hpp"

namespace nimber {
namespace {

constexpr Word longest_list = 1'000'000;

bool mentions(std::string_view text, std::string_view name) {
  for (std::size_t at = text.find(name); at != text.npos; at = text.find(name, at + 1)) {
    const std::size_t end = at + name.size();
    if ((at == 0 || !is_name_part(text[at - 1])) &&
        (end == text.size() || !is_name_part(text[end]))) {
      return true;
    }
  }
  return false;
}

/// The part of a game's text in which names may stand.
std::string_view setting_of(std::string_view game) {
  return game.substr(is_rule(game) ? 0 : std::min(game.find(':'), game.size()));
}

/// A value of the right type, with which a rule can be checked before any is read.
Binding placeholder(unsigned depth) {
  if (depth <= 1) return {{Signed{1}}, depth};
  return {{}, depth, {placeholder(depth - 1)}};
}

}  // namespace

bool is_used_by(const InputPlan& plan, std::string_view name) {
  return mentions(setting_of(plan.game), name) || mentions(plan.start, name) ||
         mentions(plan.passes_for.value_or(""), name);
}

NamedGame::NamedGame(const Layout& layout, const InputPlan& plan, Meter& meter)
    : text_(plan.game), start_(plan.start), names_(plan.names), meter_(meter), held_(meter) {
  for (const Layout::Name& name : layout.names) {
    if (names_.contains(name.text)) {
      refuse("{} is bound already, and the layout reads it too: keep one", quote(name.text));
    }
    const bool is_in_game = is_used_by(plan, name.text);
    const bool is_needed = is_in_game || name.is_used;
    slots_.push_back(
        {is_needed ? &(names_[name.text] = placeholder(name.depth)) : nullptr, is_in_game});
  }
  // A rule reads with any values of its names, and a built-in game has one form for all of them.
  if (is_rule(text_) || !any_of(slots_, std::mem_fn(&Slot::is_in_game))) game();
  form_ = (game_ ? game_ : with_start(example_of(text_), start_, names_))->notation->form();
  if (game_) note_ = game_->note;
}

/// Memory is charged for the most that a name has ever held, in lists that double their room.
bool NamedGame::has_room(Slot& slot) {
  const Word bytes = 2 * (slot.numbers * sizeof(Signed) + slot.lists * sizeof(Binding));
  if (bytes > slot.bytes_charged) {
    held_.add(bytes - slot.bytes_charged);
    slot.bytes_charged = bytes;
  }
  return std::max(slot.numbers, slot.lists) <= longest_list;
}

bool NamedGame::open_list(std::size_t name, unsigned within) {
  Slot& slot = slots_[name];
  Binding* list = slot.binding;
  if (list == nullptr || list->depth <= within) return true;
  if (slot.is_in_game) game_ = nullptr;
  if (within == 0) {
    list->numbers.clear();
    list->lists.clear();
    slot.numbers = slot.lists = 0;
    return true;
  }
  while (--within > 0 && !list->lists.empty()) list = &list->lists.back();
  list->lists.push_back({{}, list->depth - 1});
  ++slot.lists;
  return has_room(slot);
}

bool NamedGame::add(std::size_t name, const Natural& value) {
  Slot& slot = slots_[name];
  Binding* list = slot.binding;
  if (list == nullptr) return true;
  slot.last = value;
  if (list->depth == 0) {
    if (std::exchange(list->numbers[0].size, value) != value && slot.is_in_game) game_ = nullptr;
    return true;
  }
  while (!list->lists.empty()) list = &list->lists.back();
  list->numbers.emplace_back(value);
  ++slot.numbers;
  return has_room(slot);
}

const GamePtr& NamedGame::game() {
  if (game_) return game_;
  meter_.restart();
  return game_ = with_start(read_game(text_, names_, meter_), start_, names_);
}

}  // namespace nimber
