#include "core/file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

#include <fmt/core.h>

#include <nimber/error.hpp>

namespace nimber {
namespace {

[[noreturn]] void fail(std::string_view action, const std::string& name) {
  if (errno == EINTR) throw Error("stopped", Error::Kind::cancelled);
  if (errno == EPIPE) throw PipeClosed{};
  throw Error(fmt::format("cannot {} {}: {}", action, name, std::generic_category().message(errno)),
              Error::Kind::file);
}

/// Replacing the file behind a symbolic link keeps the link.
std::string resolved(const std::string& path) {
  const std::unique_ptr<char, void (*)(void*)> real(realpath(path.c_str(), nullptr), std::free);
  return real ? real.get() : path;
}

}  // namespace

InputFile::InputFile(const std::string& path)
    : name_("'" + path + "'"), descriptor_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) fail("read", name_);
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

std::size_t InputFile::read_some(char* to, std::size_t size) {
  const ssize_t count = ::read(descriptor_, to, size);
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

OutputFile::OutputFile(const std::string& path) : name_("'" + path + "'"), path_(resolved(path)) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    if (exists && access(path.c_str(), W_OK) != 0) fail("write", name_);
    draft_ = fmt::format("{}.{}.part", path_, getpid());
    unlink(draft_.c_str());
    descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                       exists ? old.st_mode & 0777 : 0666);
  }
  if (descriptor_ < 0) fail("write", name_);
}

OutputFile::~OutputFile() {
  if (!path_.empty()) close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count < 0) fail("write", name_);
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void OutputFile::commit() {
  if (draft_.empty()) return;
  if (fsync(descriptor_) != 0 || std::rename(draft_.c_str(), path_.c_str()) != 0) {
    fail("write", name_);
  }
  draft_.clear();
}

bool file_exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

bool same_file(const std::string& path, const std::string& other) {
  // The file may not exist yet, but its folder does.
  const auto place = [](const std::string& name) {
    const std::size_t start = name.rfind('/') + 1;
    return resolved(resolved(name.substr(0, start) + ".") + "/" + name.substr(start));
  };
  return place(path) == place(other);
}

}  // namespace nimber
