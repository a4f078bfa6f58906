#include <chrono>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <stdexcept>

#include "command_line.hpp"
#include "log.hpp"
#include "net/probe.hpp"
#include "serve.hpp"
#include "store/backup.hpp"
#include "store/copy.hpp"
#include "store/deletion.hpp"

namespace crownhead::app {
namespace {

volatile std::sig_atomic_t interrupted = 0;

void back_up(const Invocation& invocation) {
  // Being interrupted then ends the copy as a failure does, which clears away what it has written.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP})
    std::signal(signal, [](int) { interrupted = 1; });
  store::back_up(invocation.settings.data, invocation.backup_to, store::IfDamaged::copy,
                 [] { return interrupted != 0; });
  std::cout << "Copied the games to " << invocation.backup_to.string() << '\n';
}

void copy_site(const Settings& settings) {
  using std::chrono::steady_clock;
  auto next_line = steady_clock::now();
  const auto report = [&](const store::CopyProgress& progress) {
    if (steady_clock::now() < next_line) return;
    next_line = steady_clock::now() + std::chrono::seconds{1};
    const bool copying = progress.stage == store::CopyProgress::Stage::copying;
    std::cerr << (copying ? "Copying " : "Checking ") << progress.table << ": " << progress.done
              << " of " << progress.total << '\n';
  };
  const store::Copied copied = store::copy_to_postgres(settings.data, *settings.postgres, report);
  std::cout << "Copied " << copied.games << " games with " << copied.events
            << " events. Every row was read back, and matches.\n";
}

void delete_by_id(const Settings& settings, const std::string& id) {
  const store::Deleted deleted = settings.postgres
                                     ? store::delete_from_postgres(*settings.postgres, id)
                                     : store::delete_from_folder(settings.data, id);
  if (deleted.tournament) {
    std::cout << "Deleted the tournament " << id << " and its games: " << deleted.games << '\n';
  } else if (deleted.games > 0) {
    std::cout << "Deleted the game " << id << '\n';
  } else {
    throw std::runtime_error{"there is no game or tournament '" + id + "' in " +
                             (settings.postgres ? "that database" : settings.data.string())};
  }
}

void run(const Invocation& invocation) {
  switch (invocation.command) {
    case Command::serve: return serve(invocation.settings);
    case Command::backup: return back_up(invocation);
    case Command::copy: return copy_site(invocation.settings);
    case Command::remove: return delete_by_id(invocation.settings, invocation.id);
    case Command::health: break;
  }
  net::check_health(invocation.settings.host, invocation.settings.port);
  std::cout << "ok\n";
}

}  // namespace
}  // namespace crownhead::app

int main(int count, char** arguments) {
  using namespace crownhead::app;
  // A closed log pipe and a limit on file size become errors from write, and do not kill us.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    if (const auto invocation = read_command_line(count, arguments)) run(*invocation);
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::cerr << "crownhead: " << on_one_line(error.what()) << '\n';
    return EXIT_FAILURE;
  }
}
