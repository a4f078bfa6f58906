#include "sqlite/directory.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace crownhead::store::sqlite {
namespace {

namespace fs = std::filesystem;

std::string quoted_for_shell(const fs::path& path) {
  std::string quoted = "'";
  for (const char letter : path.string()) {
    quoted += letter == '\'' ? std::string{R"('\'')"} : std::string{letter};
  }
  return quoted + "'";
}

/// Does nothing if `path`, which is `folder` or a file in it, does not exist.
void require_access(const fs::path& path, int access, const fs::path& folder) {
  if (faccessat(AT_FDCWD, path.c_str(), access, AT_EACCESS) == 0 || errno == ENOENT) return;
  const int cause = errno;
  const std::string refusal = fmt::format("cannot write to {}", path.string());
  struct stat status{};
  if (cause != EACCES || stat(path.c_str(), &status) != 0) {
    throw std::system_error{cause, std::generic_category(), refusal};
  }
  if (status.st_uid == geteuid()) {
    throw std::runtime_error{fmt::format("{}: its permissions forbid it; run: chmod -R u+rwX {}",
                                         refusal, quoted_for_shell(folder))};
  }
  throw std::runtime_error{fmt::format(
      "{}: it belongs to user {} and the server runs as user {}; run: chown -R {}:{} {} "
      "(in a container, on the host's folder that is mounted there)",
      refusal, status.st_uid, geteuid(), geteuid(), getegid(), quoted_for_shell(folder))};
}

fs::path made_writable(const fs::path& folder) {
  if (create_private(folder, "data")) Directory{folder / ".."}.sync();
  require_access(folder, R_OK | W_OK | X_OK, folder);
  for (const char* suffix : {"", "-wal", "-shm"}) {
    require_access(database_in(folder) += suffix, R_OK | W_OK, folder);
  }
  return folder;
}

}  // namespace

fs::path database_in(const fs::path& folder) {
  return folder / "crownhead.db";
}

fs::path log_in(const fs::path& folder) {
  return database_in(folder) += "-wal";
}

bool create_private(const fs::path& folder, std::string_view role) {
  std::error_code error;
  const bool created = fs::create_directories(folder, error);
  if (error) {
    throw std::system_error{error,
                            fmt::format("cannot create the {} folder {}", role, folder.string())};
  }
  // Some file systems have no permissions, and are used all the same.
  if (created) fs::permissions(folder, fs::perms::owner_all, error);
  return created;
}

Connection open_to_copy(const fs::path& folder) {
  if (!fs::exists(database_in(folder))) throw Failure{"there is no database to copy"};
  // Reading in the usual way needs a log, which cannot be created on a read-only disk. Where there
  // is no log, no server is running.
  const bool frozen = access(folder.c_str(), W_OK) != 0 && !fs::exists(log_in(folder));
  // A connection that may write clears its log away again if no server is using it.
  return {database_in(folder), frozen ? Connection::Access::peek : Connection::Access::write};
}

Directory::Directory(const fs::path& path)
    : descriptor_(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (descriptor_ < 0) {
    throw std::system_error{errno, std::generic_category(), "cannot open " + path.string()};
  }
}

Directory::~Directory() {
  close(descriptor_);
}

bool Directory::try_lock() const {
  // Some file systems cannot lock a folder. Their users go without the guard, not the server.
  return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void Directory::sync() const {
  // EINVAL is a file system's way to say that it has no such step.
  if (fsync(descriptor_) != 0 && errno != EINVAL) {
    throw std::system_error{errno, std::generic_category(), "cannot sync a folder"};
  }
}

DataDirectory::DataDirectory(const fs::path& path) : folder_(made_writable(path)) {
  if (!folder_.try_lock()) {
    throw std::runtime_error{
        fmt::format("the data folder {} is in use by another server", path.string())};
  }
}

}  // namespace crownhead::store::sqlite
