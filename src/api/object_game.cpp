#include "api/object_game.hpp"

#include "games/users_game.hpp"
#include "solve/solver.hpp"

namespace nimber {
namespace {

class ObjectGame final : public UsersGame {
 public:
  ObjectGame(std::shared_ptr<Objects> objects, bool has_a_cycle)
      : UsersGame(1, {"state"}), objects_(std::move(objects)), has_a_cycle_(has_a_cycle) {}

  void list_options(Words state, OptionList& list, Meter& meter) const override {
    meter.tick(256);  // a call into the other language
    const auto numbers = objects_->options(static_cast<std::uint32_t>(state[0]), meter);
    for (std::size_t at = 0; at < numbers.size(); at += numbers[at] + 1) {
      list.add_signed(numbers[at], 1, [&](std::size_t i) { return numbers[at + 1 + i]; });
    }
  }

  std::string text_of(Numbers state) const override {
    return objects_->text(static_cast<std::uint32_t>(clamp_to_word(state[0])));
  }
  bool is_numeric() const override { return false; }
  Loops loops() const override { return has_a_cycle_ ? Loops::known : Loops::possible; }

 private:
  std::shared_ptr<Objects> objects_;
  bool has_a_cycle_;
};

}  // namespace

Game make_object_game(std::string name, std::shared_ptr<Objects> objects, bool has_a_cycle) {
  return Access::game(define_by_function(
      std::move(name), std::make_shared<ObjectGame>(std::move(objects), has_a_cycle)));
}

void table_of_objects(Context& context, const Game& game,
                      const std::function<std::optional<std::uint32_t>()>& next,
                      const TableOptions& options, const std::function<void(const Row&)>& visit) {
  const auto next_state = [&](State& state) {
    const std::optional<std::uint32_t> number = next();
    if (number) state.assign(1, *number);
    return number.has_value();
  };
  Access::solver(context).tabulate_each(Access::definition(game), next_state, options, visit);
}

}  // namespace nimber
