#include "store/backup_rotation.hpp"

#include "sqlite_subject.hpp"

namespace crownhead::test {
namespace {

struct Rotation : SqliteCaller {
  static std::chrono::sys_seconds march(unsigned day) {
    return std::chrono::sys_days{std::chrono::year{2026} / std::chrono::March / day};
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
  shelf.write(add(3) + "/notes", "before the final");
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
