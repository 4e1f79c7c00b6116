// Files that report their failures, and are never left half written.
#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include "core/meter.hpp"

namespace nimber {

/// The system has refused to read or write a file.
struct FileError : Error {
  FileError(const std::string& message, int code) : Error(message, Kind::file), code(code) {}
  int code;  ///< This is the system's errno.
};

/// Refuses a name with a NUL in it, which the system would cut short and take for another file's.
std::string checked_path(const std::string& path);

class InputFile {
 public:
  /// Standard input.
  InputFile() = default;
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// Whatever is ready, up to `size` bytes; 0 at the end. A signal cancels the wait.
  std::size_t read_some(char* to, std::size_t size);
  /// Fewer than `size` bytes only at the end.
  std::size_t read(char* to, std::size_t size);

 private:
  std::string name_ = "standard input";
  int descriptor_ = 0;
};

/// Thrown when the reader of a pipe has gone, which is no fault to report.
struct PipeClosed {};

/// A regular file is written under another name, and takes the place of the old one on `commit`.
class OutputFile {
 public:
  /// Standard output, or standard error for 2.
  explicit OutputFile(int descriptor = 1) : descriptor_(descriptor) {}
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  /// `replaces` is asked about the old file, if there is one, while other writers are locked out.
  /// Returns false, and changes nothing, if another program keeps that lock for a second.
  bool commit(const std::function<bool()>& replaces = nullptr);
  /// Leaves what was written under its other name, which it returns.
  std::string keep_draft() { return std::exchange(draft_, {}); }

 private:
  std::string name_ = "standard output";
  std::string path_;
  std::string draft_;
  int descriptor_ = -1;
};

/// How often a file's text may be held at once, on its way to being understood.
inline constexpr std::size_t copies_of_a_text = 5;
/// Refuses a file of more than 64 MB. Throws OutOfBudget if the meter lacks room for those copies.
std::string read_file(const std::string& path, Meter& meter);
bool file_exists(const std::string& path);
bool same_file(const std::string& path, const std::string& other);

}  // namespace nimber
