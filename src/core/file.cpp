#include "core/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include <fmt/format.h>

#include <nimber/error.hpp>

namespace nimber {
namespace {

[[noreturn]] void fail(std::string_view action, const std::string& name) {
  if (errno == EINTR) throw Error("stopped", Error::Kind::cancelled);
  if (errno == EPIPE) throw PipeClosed{};
  throw Error(fmt::format("cannot {} {}: {}", action, name, std::generic_category().message(errno)),
              Error::Kind::file);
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
template <class Call>
ssize_t when_ready(int descriptor, short event, Call call) {
  while (true) {
    const ssize_t count = call();
    pollfd wanted{descriptor, event, 0};
    if (count >= 0 || errno != EAGAIN || poll(&wanted, 1, -1) < 0) return count;
  }
}

/// Holds whichever file has this name, though other writers replace it meanwhile.
struct Lock {
  explicit Lock(const std::string& path) {
    struct stat held{};
    struct stat named{};
    while ((descriptor = open(path.c_str(), O_RDWR | O_CLOEXEC)) >= 0) {
      if (flock(descriptor, LOCK_EX) != 0 && errno != EINTR) return;
      if (fstat(descriptor, &held) != 0 || stat(path.c_str(), &named) != 0) return;
      if (held.st_ino == named.st_ino && flock(descriptor, LOCK_EX | LOCK_NB) == 0) return;
      close(descriptor);
    }
  }
  ~Lock() { close(descriptor); }
  int descriptor;
};

}  // namespace

InputFile::InputFile(const std::string& path)
    : name_("'" + path + "'"), descriptor_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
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

OutputFile::OutputFile(const std::string& path) : name_("'" + path + "'"), path_(target_of(path)) {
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

void OutputFile::commit(const std::function<bool()>& replaces) {
  if (draft_.empty()) return;
  if (fsync(descriptor_) != 0) fail("write", name_);
  const Lock lock(replaces ? path_ : "");
  if (lock.descriptor >= 0 && !replaces()) return;
  if (std::rename(draft_.c_str(), path_.c_str()) != 0) fail("write", name_);
  draft_.clear();
}

std::string read_file(const std::string& path, std::size_t most) {
  InputFile file(path);
  std::string text;
  for (std::size_t size = 0; size <= most;) {
    text.resize(std::min(2 * size + 4096, most + 1));
    size += file.read(&text[size], text.size() - size);
    if (size < text.size()) return text.erase(size);
  }
  throw Error(fmt::format("'{}' has more than {} bytes, which is the limit", path, most));
}

bool file_exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

bool same_file(const std::string& path, const std::string& other) {
  std::error_code absent;
  const auto place = [&](const std::string& name) {
    return fs::weakly_canonical(fs::absolute(target_of(name), absent), absent);
  };
  return place(path) == place(other);
}

}  // namespace nimber
