#pragma once

#include <filesystem>
#include <string_view>

#include "sqlite/connection.hpp"

namespace crownhead::store::sqlite {

std::filesystem::path database_in(const std::filesystem::path& folder);

/// The write-ahead log, which holds the latest commits until they are moved into the database.
std::filesystem::path log_in(const std::filesystem::path& folder);

/// Creates `folder` for its owner alone, and answers whether it did. One that exists is left as the
/// host made it. `role` names it in an error.
bool create_private(const std::filesystem::path& folder, std::string_view role);

/// Opens the database in a folder that may be read-only. Throws a Failure.
Connection open_to_copy(const std::filesystem::path& folder);

/// An open directory, to lock or to sync.
class Directory {
 public:
  explicit Directory(const std::filesystem::path& path);
  Directory(const Directory&) = delete;
  Directory& operator=(const Directory&) = delete;
  ~Directory();

  /// Answers false if another holds the lock. It lasts as long as this object and its process do.
  bool try_lock() const;

  /// Makes the names in it durable.
  void sync() const;

 private:
  int descriptor_;
};

/// A data folder that exists, can be written to, and is this server's alone.
class DataDirectory {
 public:
  /// Throws a line that names the cause, and the fix if there is one.
  explicit DataDirectory(const std::filesystem::path& path);

 private:
  Directory folder_;
};

}  // namespace crownhead::store::sqlite
