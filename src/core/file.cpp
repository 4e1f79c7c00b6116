#include "core/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include "core/text.hpp"

namespace nimber {
namespace {

[[noreturn]] void fail(std::string_view action, const std::string& name) {
  if (errno == EINTR) throw Error("stopped", Error::Kind::cancelled);
  if (errno == EPIPE) throw PipeClosed{};
  const int code = errno;
  throw FileError(
      fmt::format("cannot {} {}: {}", action, name, std::generic_category().message(code)), code);
}

namespace fs = std::filesystem;

bool is_descriptor(const fs::path& path) {
  std::error_code absent;
  return fs::equivalent(path.parent_path(), "/dev/fd", absent);
}

/// Follows links, also to a file that is yet to be made, but not out of /dev/fd.
fs::path target_of(fs::path path) {
  std::error_code absent;
  for (int links = 0; links < 40 && !is_descriptor(path) && fs::is_symlink(path, absent); ++links) {
    path = path.parent_path() / fs::read_symlink(path, absent);
  }
  return path;
}

/// Waits where another program has made the descriptor non-blocking.
ssize_t when_ready(int descriptor, short event, auto call) {
  while (true) {
    const ssize_t count = call();
    pollfd wanted{descriptor, event, 0};
    if (count >= 0 || errno != EAGAIN || poll(&wanted, 1, -1) < 0) return count;
  }
}

/// Holds whichever file has this name, though other writers replace it meanwhile. They hold it only
/// for a moment, so a lock that lasts is another program's, and is not waited for.
struct Lock {
  explicit Lock(const std::string& path) {
    constexpr int most_waits = 100;
    constexpr int milliseconds_a_wait = 10;
    struct stat held{};
    struct stat named{};
    for (int waits = 0; (descriptor = open(path.c_str(), O_RDWR | O_CLOEXEC)) >= 0;) {
      const bool is_locked = flock(descriptor, LOCK_EX | LOCK_NB) == 0;
      if (!is_locked && errno != EWOULDBLOCK) return;  // this file system has no locks
      if (fstat(descriptor, &held) != 0 || stat(path.c_str(), &named) != 0) return;
      if (is_locked && held.st_ino == named.st_ino) return;
      is_busy = !is_locked && ++waits == most_waits;
      if (is_busy) return;
      close(descriptor);
      if (!is_locked) poll(nullptr, 0, milliseconds_a_wait);
    }
  }
  ~Lock() { close(descriptor); }
  int descriptor;
  bool is_busy = false;
};

}  // namespace

std::string checked_path(const std::string& path) {
  if (has_item(path, '\0')) refuse("the name {} has a NUL character: take it out", quote(path));
  return path;
}

InputFile::InputFile(const std::string& path)
    : name_("'" + path + "'"), descriptor_(open(checked_path(path).c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) fail("read", name_);
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

std::size_t InputFile::read_some(char* to, std::size_t size) {
  const ssize_t count =
      when_ready(descriptor_, POLLIN, [&] { return ::read(descriptor_, to, size); });
  if (count < 0) fail("read", name_);
  return static_cast<std::size_t>(count);
}

std::size_t InputFile::read(char* to, std::size_t size) {
  std::size_t done = 0;
  for (std::size_t count = 1; count != 0 && done < size; done += count) {
    count = read_some(to + done, size - done);
  }
  return done;
}

OutputFile::OutputFile(const std::string& path)
    : name_("'" + path + "'"), path_(target_of(checked_path(path))) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && is_descriptor(path_)) {  // as the shell opened it, perhaps to append
    descriptor_ = dup(std::stoi(fs::path(path_).filename()));
  } else if (exists ? !S_ISREG(old.st_mode) : errno != ENOENT) {
    descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    if (exists && access(path.c_str(), W_OK) != 0) fail("write", name_);
    static std::atomic<unsigned> drafts = 0;  // threads may write to one path
    draft_ = fmt::format("{}.{}-{}.part", path_, getpid(), drafts++);
    unlink(draft_.c_str());
    descriptor_ =
        open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    if (exists && descriptor_ >= 0) {
      // Only root may give a file away, but a member of its group may keep that.
      std::ignore = fchown(descriptor_, old.st_uid, old.st_gid) == 0 ||
                    fchown(descriptor_, -1, old.st_gid) == 0;
      fchmod(descriptor_, old.st_mode & 07777);
    }
  }
  if (descriptor_ < 0) fail("write", name_);
}

OutputFile::~OutputFile() {
  if (!path_.empty()) close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = when_ready(
        descriptor_, POLLOUT, [&] { return ::write(descriptor_, bytes.data(), bytes.size()); });
    if (count < 0) fail("write", name_);
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

bool OutputFile::commit(const std::function<bool()>& replaces) {
  if (draft_.empty()) return true;
  if (fsync(descriptor_) != 0) fail("write", name_);
  const Lock lock(replaces ? path_ : "");
  if (lock.is_busy) return false;
  if (lock.descriptor >= 0 && !replaces()) return true;
  if (std::rename(draft_.c_str(), path_.c_str()) != 0) fail("write", name_);
  draft_.clear();
  return true;
}

std::string read_file(const std::string& path, Meter& meter) {
  constexpr std::size_t most = 1 << 26;
  InputFile file(path);
  Charge room(meter);
  std::string text;
  std::array<char, 4096> piece;
  while (const std::size_t size = file.read(piece.data(), piece.size())) {
    if (text.size() + size > most) {
      refuse("'{}' has more than {} bytes, which is the limit", path, most);
    }
    room.add(copies_of_a_text * size);
    text.append(piece.data(), size);
  }
  return text;
}

bool file_exists(const std::string& path) {
  return !has_item(path, '\0') && access(path.c_str(), F_OK) == 0;
}

bool same_file(const std::string& path, const std::string& other) {
  std::error_code absent;
  const auto place = [&](const std::string& name) {
    return fs::weakly_canonical(fs::absolute(target_of(name), absent), absent);
  };
  return place(path) == place(other);
}

}  // namespace nimber
