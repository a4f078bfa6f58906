#include "store/backup.hpp"

#include "sqlite_subject.hpp"

namespace crownhead::test {
namespace {

using doctest::Contains;

struct Backups : SqliteCaller {
  void back_up(const std::function<bool()>& should_stop = [] { return false; }) const {
    store::back_up(sqlite.folder.path, shelf.path / "copy/", store::IfDamaged::copy, should_stop);
  }

  Scratch shelf;
};

TEST_CASE_FIXTURE(Backups, "a backup is of one moment, though moves are stored while it is made") {
  // Several times what is copied between two looks at should_stop.
  append({{"large", 0, Words(12, std::string(1'000'000, 'x')), playing()}});
  change("a", playing());
  int moves = 0;
  back_up([&] {
    change("a", playing());
    return ++moves > 100;
  });
  CHECK(moves > 1);

  sqlite.close();
  std::filesystem::remove_all(sqlite.folder.path);
  std::filesystem::rename(shelf.path / "copy", sqlite.folder.path);
  CHECK(shelf.contents().empty());
  sqlite.reopen();
  CHECK(load("a") == Words{"event"});
  CHECK(load("large").size() == 12);
}

TEST_CASE_FIXTURE(Backups, "a backup may fill an empty folder, and never overwrites") {
  std::filesystem::create_directory(shelf.path / "copy");
  back_up();
  const auto first = shelf.contents();
  CHECK(first.contains("copy/crownhead.db"));
  change("a", playing());
  CHECK_THROWS_WITH(back_up(), Contains{"never overwrites"});
  CHECK((shelf.contents() == first));
}

TEST_CASE_FIXTURE(Backups, "a backup does not replace what appears in its place meanwhile") {
  CHECK_THROWS(back_up([&] {
    shelf.write("copy/letter", "keep me");
    return false;
  }));
  CHECK((shelf.contents() ==
         std::map<std::string, std::string>{{"copy", ""}, {"copy/letter", "keep me"}}));
}

TEST_CASE_FIXTURE(Backups, "a backup that is interrupted leaves nothing") {
  CHECK_THROWS_WITH(back_up([] { return true; }), Contains{"interrupted"});
  CHECK(shelf.contents().empty());
}

TEST_CASE_FIXTURE(Backups, "a backup of a folder with no games is refused, and creates nothing") {
  CHECK_THROWS_WITH(
      store::back_up(shelf.path / "typo", shelf.path / "copy", store::IfDamaged::copy, {}),
      Contains{"no database"});
  CHECK(shelf.contents().empty());
}

}  // namespace
}  // namespace crownhead::test
