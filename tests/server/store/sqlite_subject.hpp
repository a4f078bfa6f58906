#pragma once

#include <atomic>
#include <mutex>

#include "../support/mailbox.hpp"
#include "../support/scratch.hpp"
#include "sqlite/connection.hpp"
#include "store/sqlite_store.hpp"
#include "subject.hpp"

namespace crownhead::test {

class SqliteSubject final : public Subject {
 public:
  SqliteSubject() { reopen(); }

  ports::GameStore& games() override { return *store_; }
  ports::PlayerStore& players() override { return *store_; }
  void run_until(const std::function<bool()>& finished) override { mailbox_.run_until(finished); }

  void reopen() override {
    close();
    store_.emplace(folder.path, store::Hooks{.post = mailbox_.poster(), .committed = [this](auto) {
                                               const std::scoped_lock wait{commit_gate};
                                               ++commits;
                                             }});
  }

  void close() { store_.reset(); }

  store::sqlite::Connection behind_its_back() const {
    return {folder.path / "crownhead.db", store::sqlite::Connection::Access::write};
  }

  Scratch folder;
  /// While it is held, the writer stops after its next commit.
  std::mutex commit_gate;
  std::atomic<int> commits = 0;

 private:
  Mailbox mailbox_;
  std::optional<store::SqliteStore> store_;
};

struct SqliteCaller : Caller {
  SqliteSubject& sqlite = dynamic_cast<SqliteSubject&>(*subject);
};

}  // namespace crownhead::test
