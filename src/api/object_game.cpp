#include "api/object_game.hpp"

#include "games/users_game.hpp"
#include "model/sum.hpp"

namespace nimber {
namespace {

class ObjectGame final : public UsersGame {
 public:
  explicit ObjectGame(std::shared_ptr<Objects> objects)
      : UsersGame(1, {"state"}), objects_(std::move(objects)) {}

  void list_options(Words state, OptionList& list, Meter& meter) const override {
    meter.tick(256);  // a call into the other language
    const auto numbers = objects_->options(static_cast<std::uint32_t>(state[0]));
    for (std::size_t at = 0; at < numbers.size(); at += numbers[at] + 1) {
      list.add_signed(numbers[at], 1, [&](std::size_t i) { return numbers[at + 1 + i]; });
    }
  }

  std::string text_of(Numbers state) const override {
    return objects_->text(static_cast<std::uint32_t>(clamp_to_word(state[0])));
  }
  bool is_numeric() const override { return false; }

 private:
  std::shared_ptr<Objects> objects_;
};

}  // namespace

Game make_object_game(std::string name, std::shared_ptr<Objects> objects) {
  return Access::game(
      define_by_function(std::move(name), std::make_shared<ObjectGame>(std::move(objects))));
}

}  // namespace nimber
