#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace crownhead::store {

/// One site's dated backups, in a folder that may hold anything else too.
///
/// A backup is named like `2026-03-01T041500Z-9f3c01ab`, after its time and its site. So sites can
/// share a folder, and a server that starts on an empty disk leaves the lost site's backups alone.
/// A backup that has been renamed, or has become the data folder, no longer counts as one. Nor does
/// one that is dated after `now`, as a wrong clock leaves them.
class BackupRotation {
 public:
  using Moment = std::chrono::sys_seconds;

  /// `site_secret` is any text that a site keeps for life. The names show only a checksum of it.
  BackupRotation(std::filesystem::path data, std::filesystem::path folder,
                 std::string_view site_secret);

  // Each of these throws one line if it fails.

  std::optional<Moment> newest(Moment now) const;

  /// Makes a backup as back_up does, and answers with its path. It first clears away any that a
  /// killed server left half made. It refuses a damaged database, whose copies would in time
  /// displace every sound one.
  std::filesystem::path add(Moment now, const std::function<bool()>& should_stop) const;

  /// Deletes all but the newest `keep`, passing over any that a file has been added to.
  void prune(Moment now, std::size_t keep) const;

 private:
  std::string name_at(Moment moment) const;
  std::optional<Moment> moment_of(const std::string& name) const;
  std::map<Moment, std::filesystem::path> made_by(Moment now) const;

  std::filesystem::path data_;
  std::filesystem::path folder_;
  std::string site_;
};

}  // namespace crownhead::store
