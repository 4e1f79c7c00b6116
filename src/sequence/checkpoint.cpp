#include "sequence/checkpoint.hpp"

#include <array>
#include <cstring>
#include <filesystem>

#include <boost/crc.hpp>

#include "core/words.hpp"

namespace nimber {
namespace {

struct Header {
  std::array<char, 8> magic{'N', 'I', 'M', 'B', 'E', 'R', 'C', 'P'};
  std::uint32_t version = 1;
  std::uint32_t width = 0;
  std::uint64_t count = 0;
  std::uint64_t game_size = 0;
};
static_assert(sizeof(Header) == 32, "the header is written as it lies in memory");

template <class T>
std::string_view bytes_of(const T& object) {
  return {reinterpret_cast<const char*>(&object), sizeof object};
}

std::uint32_t checksum(std::initializer_list<std::string_view> parts) {
  boost::crc_32_type crc;
  for (const std::string_view part : parts) crc.process_bytes(part.data(), part.size());
  return crc.checksum();
}

class Reader {
 public:
  explicit Reader(const std::string& path) : path_(path), file_(path) {}

  void read(void* to, std::size_t size) {
    if (file_.read(static_cast<char*>(to), size) != size) damaged();
  }

  Header header() {
    Header header;
    if (file_.read(header.magic.data(), 8) != 8 || header.magic != Header{}.magic) {
      reject("is not a nimber checkpoint");
    }
    read(reinterpret_cast<char*>(&header) + 8, sizeof header - 8);
    if (header.version != Header{}.version) reject("is damaged, or from a newer nimber");
    std::error_code unknown_size;
    const Word size = std::filesystem::file_size(path_, unknown_size);
    const bool sound = !unknown_size &&
                       (header.width == 1 || header.width == 2 || header.width == 4) &&
                       header.count <= size && header.game_size <= size &&
                       sizeof header + header.game_size + header.count * header.width + 4 == size;
    if (!sound) damaged();
    return header;
  }

  [[noreturn]] void damaged() const { reject("is damaged"); }
  [[noreturn]] void reject(std::string_view fault) const {
    refuse("'{}' {}, and was left as it is: give --checkpoint another file", path_, fault);
  }

 private:
  std::string path_;
  InputFile file_;
};

}  // namespace

void save_checkpoint(const std::string& path, const std::string& game, const Values& values) {
  const ValueArray array = values.array();
  const Header header{.width = array.width, .count = values.size(), .game_size = game.size()};
  const std::string_view body(static_cast<const char*>(array.data), header.count * header.width);
  const std::uint32_t crc = checksum({bytes_of(header), game, body});
  OutputFile file(path);
  for (const auto part : {bytes_of(header), std::string_view(game), body, bytes_of(crc)}) {
    file.write(part);
  }
  file.commit();
}

void load_checkpoint(const std::string& path, const std::string& game, Values& values) {
  Reader reader(path);
  const Header header = reader.header();
  if (header.game_size > 1 << 24) reader.damaged();
  std::string saved_game(header.game_size, '\0');
  reader.read(saved_game.data(), saved_game.size());
  if (saved_game != game) reader.reject("holds another game, " + quote(saved_game));
  values.reserve(header.count, Value{1} << (8 * header.width - 1));
  const std::string_view body(static_cast<char*>(values.array().data), header.count * header.width);
  reader.read(values.array().data, body.size());
  std::uint32_t crc = 0;
  reader.read(&crc, sizeof crc);
  if (crc != checksum({bytes_of(header), game, body})) reader.damaged();
  values.accept(header.count);
}

}  // namespace nimber
