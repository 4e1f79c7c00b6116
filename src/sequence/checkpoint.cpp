#include "sequence/checkpoint.hpp"

#include <array>
#include <cstring>
#include <filesystem>

#include <boost/crc.hpp>

#include "core/text.hpp"

namespace nimber {
namespace {

struct FileHeader {
  std::array<char, 8> magic{'N', 'I', 'M', 'B', 'E', 'R', 'C', 'P'};
  std::uint32_t version = 1;
  std::uint32_t width = 0;
  std::uint64_t count = 0;
  std::uint64_t game_size = 0;
};
static_assert(sizeof(FileHeader) == 32, "the header is written as it lies in memory");

std::string_view bytes_of(const auto& object) {
  return {reinterpret_cast<const char*>(&object), sizeof object};
}

/// Marked where it is only a name, so that no built-in game takes the file for its own.
std::string stored_text(const GameIdentity& game) {
  return game.is_conclusive ? game.text : "function " + game.text;
}

class Reader {
 public:
  explicit Reader(const std::string& path) : path_(path), file_(path) {}

  void read(void* to, std::size_t size) {
    if (file_.read(static_cast<char*>(to), size) != size) damaged();
    crc_.process_bytes(to, size);
  }

  /// Reads up to the values.
  FileHeader open(const GameIdentity& game) {
    const FileHeader found = header();
    std::string text(found.game_size, '\0');
    read(text.data(), text.size());
    if (text != game.text && text != stored_text(game)) {
      reject("holds another game, " + quote(text));
    }
    return found;
  }

  /// Passes over the values that are not wanted, which the checksum covers too.
  void close(Word bytes_left) {
    std::array<char, 4096> unwanted;
    for (Word size = 0; bytes_left > 0; bytes_left -= size) {
      read(unwanted.data(), size = std::min<Word>(bytes_left, unwanted.size()));
    }
    const std::uint32_t expected = crc_.checksum();
    std::uint32_t stored = 0;
    read(&stored, sizeof stored);
    if (stored != expected) damaged();
  }

 private:
  FileHeader header() {
    FileHeader header;
    if (file_.read(header.magic.data(), 8) != 8 || header.magic != FileHeader{}.magic) {
      reject("is not a nimber checkpoint");
    }
    crc_.process_bytes(header.magic.data(), 8);
    read(reinterpret_cast<char*>(&header) + 8, sizeof header - 8);
    if (header.version != FileHeader{}.version) reject("is damaged, or from a newer nimber");
    std::error_code unknown_size;
    const Word size = std::filesystem::file_size(path_, unknown_size);
    const bool sound = !unknown_size &&
                       (header.width == 1 || header.width == 2 || header.width == 4) &&
                       header.count <= size && header.game_size <= std::min<Word>(size, 1 << 26) &&
                       sizeof header + header.game_size + header.count * header.width + 4 == size;
    if (!sound) damaged();
    return header;
  }

  [[noreturn]] void damaged() const { reject("is damaged"); }
  [[noreturn]] void reject(std::string_view fault) const { refuse_checkpoint(path_, fault); }

  std::string path_;
  InputFile file_;
  boost::crc_32_type crc_;
};

}  // namespace

void refuse_checkpoint(const std::string& path, std::string_view fault) {
  throw Remediable(fmt::format("'{}' {}, and was left as it is", path, fault), Remedy::checkpoint);
}

bool save_checkpoint(const std::string& path, const GameIdentity& game, const Values& values,
                     IfLocked if_locked) {
  const ValueArray array = values.array();
  const std::string text = stored_text(game);
  const FileHeader header{.width = array.width, .count = values.size(), .game_size = text.size()};
  const std::string_view body(static_cast<const char*>(array.data), header.count * header.width);
  OutputFile file(path);
  boost::crc_32_type crc;
  for (const auto part : {bytes_of(header), std::string_view(text), body}) {
    crc.process_bytes(part.data(), part.size());
    file.write(part);
  }
  file.write(bytes_of<std::uint32_t>(crc.checksum()));
  if (file.commit([&] { return Reader(path).open(game).count < header.count; })) return true;
  if (if_locked == IfLocked::skip) return false;
  throw FileError(
      fmt::format("cannot write '{0}': another program holds a lock on it. The values are "
                  "saved in '{1}': once the lock is gone, rename that to '{0}'",
                  path, file.keep_draft()),
      EWOULDBLOCK);
}

void load_checkpoint(const std::string& path, const GameIdentity& game, Word most, Values& values) {
  Reader reader(path);
  const FileHeader header = reader.open(game);
  const Word count = std::min(header.count, most);
  values.reserve(count, Value{1} << (8 * header.width - 1));
  reader.read(values.array().data, count * header.width);
  reader.close((header.count - count) * header.width);
  values.accept(count);
}

}  // namespace nimber
