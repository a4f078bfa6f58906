#include "store/backup_rotation.hpp"

#include <fstream>

#include "sqlite_subject.hpp"
#include "store/backup.hpp"

namespace crownhead::test {
namespace {

struct Rotation : SqliteCaller {
  static std::chrono::sys_seconds march(unsigned day) {
    return std::chrono::sys_days{std::chrono::year{2026} / std::chrono::March /
                                 std::chrono::day{day}};
  }

  std::string add(unsigned day) const {
    return rotation.add(march(day), [] { return false; }).filename();
  }

  Words names() const {
    Words found;
    for (const auto& [path, content] : shelf.contents()) {
      if (path.find('/') == std::string::npos) found.push_back(path);
    }
    return found;
  }

  Scratch shelf;
  store::BackupRotation rotation{sqlite.folder.path, shelf.path, "123456789"};
};

TEST_CASE_FIXTURE(Rotation, "backups are named by their time and site, and the newest are kept") {
  CHECK(!rotation.newest(march(1)));
  for (const unsigned day : {1U, 2U, 9U, 10U}) add(day);
  CHECK((rotation.newest(march(11)) == march(10)));
  rotation.prune(march(11), 2);
  CHECK(names() == Words{"2026-03-09T000000Z-cbf43926", "2026-03-10T000000Z-cbf43926"});
}

TEST_CASE_FIXTURE(Rotation, "rotation neither counts nor deletes what it did not make") {
  const store::BackupRotation other_site{sqlite.folder.path, shelf.path, "another"};
  other_site.add(march(1), [] { return false; });
  std::filesystem::rename(shelf.path / add(2), shelf.path / "2026-03-02T000000Z-cbf43926 to keep");
  shelf.write("2026-03-04/crownhead.db", "made by hand");
  shelf.write("2026-03-05T000000Z-cbf43926", "a file");
  shelf.write(".2026-03-04.unfinished-1f/crownhead.db", "being made by hand");
  std::filesystem::create_directory_symlink("2026-03-04",
                                            shelf.path / "2026-03-06T000000Z-cbf43926");
  const auto before = shelf.contents();

  CHECK(!rotation.newest(march(7)));
  add(7);
  rotation.prune(march(7), 0);
  CHECK((shelf.contents() == before));
}

TEST_CASE_FIXTURE(Rotation, "a backup that is added to is never deleted, and is still the newest") {
  const std::string name = add(1);
  shelf.write(name + "/checksum", "by the host's own script");
  rotation.prune(march(2), 0);
  CHECK(shelf.contents().contains(name + "/crownhead.db"));
  CHECK((rotation.newest(march(2)) == march(1)));
}

TEST_CASE_FIXTURE(Rotation, "a backup that has become the data folder is no backup of itself") {
  const std::string name = add(1);
  const store::BackupRotation restored{shelf.path / name, shelf.path, "123456789"};
  CHECK(!restored.newest(march(2)));
  restored.prune(march(2), 0);
  CHECK(names() == Words{name});
}

TEST_CASE_FIXTURE(Rotation, "a damaged database displaces no backup, and can be copied by hand") {
  change("a", playing());
  const std::string sound = add(1);
  const std::int64_t page = sqlite.behind_its_back().integer(
      "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size "
      "WHERE name = 'events'");
  sqlite.close();
  std::fstream{sqlite.folder.path / "crownhead.db"}.seekp(page) << "scribbled on";

  CHECK_THROWS_WITH(add(2), doctest::Contains{"is damaged"});
  CHECK(names() == Words{sound});
  store::back_up(sqlite.folder.path, shelf.path / "by hand", store::IfDamaged::copy,
                 [] { return false; });
  CHECK(names() == Words{sound, "by hand"});
}

TEST_CASE_FIXTURE(Rotation, "a half-made backup is none, and the next one clears it away") {
  shelf.write(".2026-03-01T000000Z-cbf43926.unfinished-1f/crownhead.db", "half");
  CHECK(!rotation.newest(march(2)));
  CHECK_THROWS(rotation.add(march(2), [] { return true; }));
  CHECK(names().empty());
}

TEST_CASE_FIXTURE(Rotation, "a backup dated by a wrong clock neither delays nor displaces others") {
  const std::string future = add(20);
  CHECK(!rotation.newest(march(1)));
  const std::string today = add(1);
  rotation.prune(march(1), 1);
  CHECK(names() == Words{today, future});
}

}  // namespace
}  // namespace crownhead::test
