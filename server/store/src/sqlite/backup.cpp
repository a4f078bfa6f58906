#include "store/backup.hpp"

#include <fmt/core.h>

#include <random>
#include <stdexcept>
#include <system_error>

#include "sqlite/connection.hpp"
#include "sqlite/directory.hpp"
#include "sqlite/format.hpp"

namespace crownhead::store::sqlite {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_mark = ".unfinished-";

/// A hidden folder beside the backup's place, which is removed unless it has been moved there.
class Draft {
 public:
  explicit Draft(const fs::path& place)
      : place_(place),
        path_(place.parent_path() / fmt::format(".{}{}{:x}", place.filename().string(), draft_mark,
                                                std::random_device{}())) {
    fs::create_directories(path_);
  }

  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

  /// The rename fails rather than replace anything but an empty folder.
  void publish() const {
    Directory{path_}.sync();
    fs::rename(path_, place_);
    Directory{place_.parent_path()}.sync();
  }

 private:
  fs::path place_;
  fs::path path_;
};

bool is_sound(Connection& database) try {
  return database.query("PRAGMA quick_check(1)").only().text(0) == "ok";
} catch (const Damage&) {
  return false;
}

void copy(const fs::path& from, const fs::path& to, IfDamaged if_damaged,
          const std::function<bool()>& should_stop) {
  if (fs::exists(to) && !(fs::is_directory(to) && fs::is_empty(to))) {
    throw Failure{"it already exists, and a backup never overwrites"};
  }
  Connection source = open_to_copy(from);
  check_format(source);

  const fs::path place = fs::weakly_canonical(fs::absolute(to));
  const Draft draft{place.has_filename() ? place : place.parent_path()};
  {
    Connection target{database_in(draft.path()), Connection::Access::create};
    target.execute("PRAGMA synchronous = FULL");
    if (!source.copy_to(target, should_stop)) throw Failure{"interrupted"};
    if (if_damaged == IfDamaged::refuse && !is_sound(target)) {
      throw Failure{"the database is damaged, so the earlier backups are kept instead"};
    }
  }
  draft.publish();
}

}  // namespace
}  // namespace crownhead::store::sqlite

namespace crownhead::store {

void back_up(const std::filesystem::path& from, const std::filesystem::path& to,
             IfDamaged if_damaged, const std::function<bool()>& should_stop) {
  const std::string refusal = fmt::format("cannot back up {} to {}", from.string(), to.string());
  try {
    sqlite::copy(from, to, if_damaged, should_stop);
  } catch (const Failure& failure) {
    throw std::runtime_error{refusal + ": " + failure.what()};
  } catch (const std::system_error& error) {
    throw std::system_error{error.code(), refusal};
  }
}

std::optional<std::string> backup_meant_by(const std::string& name) {
  const std::size_t mark = name.rfind(sqlite::draft_mark);
  if (!name.starts_with('.') || mark == std::string::npos) return std::nullopt;
  return name.substr(1, mark - 1);
}

}  // namespace crownhead::store
