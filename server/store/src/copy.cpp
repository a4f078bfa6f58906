#include "store/copy.hpp"

#include <fmt/core.h>

#include <list>
#include <stdexcept>

#include "postgres/bulk_insert.hpp"
#include "postgres/schema.hpp"
#include "postgres/service.hpp"
#include "sqlite/directory.hpp"
#include "sqlite/event_log.hpp"
#include "sqlite/format.hpp"

namespace crownhead::store {
namespace {

using postgres::BulkInsert;

class Copier {
 public:
  Copier(sqlite::Connection& source, postgres::Connection& target,
         const std::function<void(const CopyProgress&)>& report)
      : source_(source), target_(target), report_(report) {}

  /// Inside a transaction on each.
  Copied run() {
    postgres::bring_up_to_date(target_);
    // A node that has been started there has made a key, which nobody has subscribed with.
    target_.execute("DELETE FROM push_key");
    require_unused_target();
    const Copied copied{.games = source_.integer("SELECT count(*) FROM games WHERE rev > 0"),
                        .events = source_.integer("SELECT coalesce(sum(rev), 0) FROM games")};
    copy_games();
    copy_events(copied.events);
    for (const tables::Table& declared : tables::all()) {
      const tables::Table table = declared.as_of(sqlite::schema_version(source_));
      if (!table.columns.empty()) copy_rows(table);
    }
    target_.run("UPDATE service SET time = $1, advanced = NULL",
                source_.integer("SELECT time FROM service"));
    target_.execute(
        "SELECT setval('game_numbers', max(number)) FROM games; ANALYZE games, events, listings");
    return copied;
  }

 private:
  void require_unused_target() {
    std::string anything = "SELECT FROM games";
    for (const tables::Table& table : tables::all()) {
      anything += fmt::format(" UNION ALL SELECT FROM {}", table.name);
    }
    if (target_.query_once(anything + " LIMIT 1").next()) {
      throw Failure{"that database holds a site already, and a copy never overwrites"};
    }
    if (postgres::service::read(target_).attended) {
      throw Failure{"a server is using that database; stop it first"};
    }
  }

  void copy_table(const tables::Table& table, std::int64_t total,
                  const std::function<void(BulkInsert&)>& fill) {
    const auto reporter = [&](CopyProgress::Stage stage) {
      return [&, stage](std::int64_t done) { report_({stage, table.name, done, total}); };
    };
    BulkInsert insert{target_, table, reporter(CopyProgress::Stage::copying)};
    fill(insert);
    insert.flush();
    insert.check(reporter(CopyProgress::Stage::checking));
  }

  sql::Rows select(const std::string& what, std::string_view table) {
    return source_.query(
        statements_.emplace_back(fmt::format("SELECT {} FROM {}", what, table)).c_str());
  }

  void copy_rows(const tables::Table& table) {
    const std::int64_t total = select("count(*)", table.name).only().integer(0);
    copy_table(table, total,
               [&](BulkInsert& insert) { insert.add(select(table.column_names(), table.name)); });
  }

  void copy_games() {
    using enum sql::Type;
    copy_rows({.name = "games",
               .columns = {{"number", integer},
                           {"id", text},
                           {"rev", integer},
                           {"created", integer},
                           {"changed", integer},
                           {"status", text},
                           {"wake_at", integer},
                           {"first_player", text},
                           {"second_player", text},
                           {"card", bytes}}});
  }

  /// SQLite chains each game's events, and PostgreSQL numbers them.
  void copy_events(std::int64_t total) {
    using enum sql::Type;
    const tables::Table events{.name = "events",
                               .columns = {{"game", integer}, {"rev", integer}, {"body", bytes}}};
    copy_table(events, total, [&](BulkInsert& insert) {
      for (sql::Rows game = source_.query("SELECT number, id FROM games ORDER BY number");
           game.next();) {
        Rev rev = 0;
        for (const std::string& event : sqlite::event_log::load(source_, game.text(1))) {
          insert.add(std::array<sql::Value, 3>{game.integer(0), ++rev, {bytes, event}});
        }
      }
    });
  }

  sqlite::Connection& source_;
  postgres::Connection& target_;
  const std::function<void(const CopyProgress&)>& report_;
  /// The source knows a statement by its address, so none may be freed while it is being read.
  std::list<std::string> statements_;
};

}  // namespace

Copied copy_to_postgres(const std::filesystem::path& folder, const std::string& url,
                        const std::function<void(const CopyProgress&)>& report) {
  try {
    sqlite::Connection source = sqlite::open_to_copy(folder);
    const sqlite::Directory lock{folder};
    if (!lock.try_lock()) {
      throw Failure{"a server is using it, and later moves would be left behind; stop it first"};
    }
    check_format(source);
    if (sqlite::schema_version(source) < 1) {
      throw Failure{"it is in an earlier storage format; serve it once with this version first"};
    }
    postgres::Connection target{url, postgres::long_patience};
    target.open();
    Copied copied{};
    std::optional<sqlite::RecentMoves> recent;
    if (sqlite::schema_version(source) >= 2) recent.emplace(source);
    source.snapshot([&] {
      target.transact(postgres::Lock::schema,
                      [&] { copied = Copier{source, target, report}.run(); });
    });
    return copied;
  } catch (const Failure& failure) {
    throw std::runtime_error{
        fmt::format("cannot copy {} to PostgreSQL: {}", folder.string(), failure.what())};
  }
}

}  // namespace crownhead::store
