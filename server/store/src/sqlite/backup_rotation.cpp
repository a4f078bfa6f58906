#include "store/backup_rotation.hpp"

#include <fmt/chrono.h>

#include <boost/crc.hpp>
#include <ctime>
#include <iterator>
#include <system_error>
#include <utility>
#include <vector>

#include "sqlite/directory.hpp"
#include "store/backup.hpp"

namespace crownhead::store {
namespace {

namespace fs = std::filesystem;

std::string checksum_of(std::string_view text) {
  boost::crc_32_type crc;
  crc.process_bytes(text.data(), text.size());
  return fmt::format("{:08x}", crc.checksum());
}

/// None if `parent` does not exist. A link to a folder is not one.
std::vector<fs::path> folders_in(const fs::path& parent) {
  std::vector<fs::path> folders;
  std::error_code error;
  const fs::directory_iterator entries{parent, error};
  if (error && error != std::errc::no_such_file_or_directory) {
    throw std::system_error{error, "cannot read the folder " + parent.string()};
  }
  for (const auto& entry : entries) {
    if (fs::is_directory(entry.symlink_status())) folders.push_back(entry.path());
  }
  return folders;
}

bool has_been_added_to(const fs::path& backup) {
  return std::distance(fs::directory_iterator{backup}, fs::directory_iterator{}) > 1;
}

}  // namespace

BackupRotation::BackupRotation(fs::path data, fs::path folder, std::string_view site_secret)
    : data_(std::move(data)), folder_(std::move(folder)), site_(checksum_of(site_secret)) {}

std::optional<BackupRotation::Moment> BackupRotation::newest(Moment now) const {
  const auto backups = made_by(now);
  if (backups.empty()) return std::nullopt;
  return backups.rbegin()->first;
}

fs::path BackupRotation::add(Moment now, const std::function<bool()>& should_stop) const {
  sqlite::create_private(folder_, "backup");
  for (const fs::path& folder : folders_in(folder_)) {
    const auto meant = backup_meant_by(folder.filename().string());
    if (meant && moment_of(*meant)) fs::remove_all(folder);
  }
  fs::path backup = folder_ / name_at(now);
  back_up(data_, backup, IfDamaged::refuse, should_stop);
  return backup;
}

void BackupRotation::prune(Moment now, std::size_t keep) const {
  auto backups = made_by(now);
  std::erase_if(backups, [](const auto& backup) { return has_been_added_to(backup.second); });
  for (; backups.size() > keep; backups.erase(backups.begin())) {
    const fs::path& oldest = backups.begin()->second;
    fs::remove(sqlite::database_in(oldest));
    fs::remove(oldest);
  }
}

std::string BackupRotation::name_at(Moment moment) const {
  const std::tm time = fmt::gmtime(static_cast<std::time_t>(moment.time_since_epoch().count()));
  return fmt::format("{:%Y-%m-%dT%H%M%SZ}-{}", time, site_);
}

std::optional<BackupRotation::Moment> BackupRotation::moment_of(const std::string& name) const {
  std::tm time{};
  if (strptime(name.c_str(), "%Y-%m-%dT%H%M%SZ", &time) == nullptr) return std::nullopt;
  const Moment moment{std::chrono::seconds{timegm(&time)}};
  return name == name_at(moment) ? std::optional{moment} : std::nullopt;
}

std::map<BackupRotation::Moment, fs::path> BackupRotation::made_by(Moment now) const {
  std::map<Moment, fs::path> backups;
  for (const fs::path& folder : folders_in(folder_)) {
    const auto moment = moment_of(folder.filename().string());
    if (!moment || *moment > now || !fs::exists(sqlite::database_in(folder))) continue;
    if (!fs::equivalent(folder, data_)) backups[*moment] = folder;
  }
  return backups;
}

}  // namespace crownhead::store
