#include "command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <cstdlib>
#include <stdexcept>

#include "workers/resources.hpp"
#include "workers/sizes.hpp"

namespace crownhead::app {
namespace {

/// A setting as one command offers it.
struct Flag {
  const CLI::App* command;
  const CLI::Option* option;
  Setting setting;
};

Flag add_flag(CLI::App& command, const Setting& setting) {
  const std::string name = "--" + setting.name;
  CLI::Option* option = setting.kind.empty() ? command.add_flag(name)
                                             : command.add_option(name)->type_name(setting.kind);
  option->description(setting.help)->take_last();
  return {&command, option, setting};
}

/// A database's URL may be quoted because the flag before it was mistyped.
std::string without_passwords(std::string text) {
  const std::size_t url = text.find("://");
  const std::size_t credentials_end = text.rfind('@');
  if (url < credentials_end && credentials_end != std::string::npos) {
    text.replace(url, credentials_end - url, "://...");
  }
  const std::size_t option = text.find("password=");
  return option == std::string::npos ? text : text.substr(0, option) + "password=...";
}

void read(const Setting& setting, const std::string& source, const std::string& text) {
  try {
    setting.read(text);
  } catch (const std::invalid_argument& wanted) {
    throw std::runtime_error{source + " needs " + wanted.what() + ", not '" +
                             without_passwords(text) + "'"};
  }
}

/// CLI11 can read variables too, but would then blame the flag for a variable's mistake.
void apply(const Flag& flag) {
  if (flag.option->count() > 0) {
    return read(flag.setting, flag.option->get_name(), flag.option->results().back());
  }
  const std::string variable = flag.setting.variable();
  // NOLINTNEXTLINE(concurrency-mt-unsafe): there is only one thread yet
  const char* text = std::getenv(variable.c_str());
  if (text != nullptr && *text != '\0') read(flag.setting, variable, text);
}

/// The id in a link to a game, its review or a tournament. Other text is taken for an id.
std::string id_in(const std::string& text) {
  // The last of these counts, since the site's own sub-path may hold one too.
  std::size_t start = 0;
  for (const std::string_view before : {"/g/", "/t/", "game="}) {
    const std::size_t at = text.rfind(before);
    if (at != std::string::npos) start = std::max(start, at + before.size());
  }
  if (start == 0) return without_passwords(boost::trim_copy(text));
  const std::size_t end = text.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz", start);
  return text.substr(start, end - start);
}

/// Whether a command besides `serve` has this setting too.
bool takes(const CLI::App& command, const Setting& setting) {
  const std::string& name = command.get_name();
  if (name == "health") return setting.name == "host" || setting.name == "port";
  return setting.name == "data" || (setting.name == "postgres" && name != "backup");
}

/// The footer of a command's help.
constexpr const char* about_variables =
    "Each of these is also an environment variable: --port is CROWNHEAD_PORT, --data is\n"
    "CROWNHEAD_DATA, and so on. A flag wins over its variable.";

}  // namespace

std::optional<Invocation> read_command_line(int count, const char* const* arguments) {
  Invocation invocation{};
  invocation.settings.scheduler.threads =
      workers::threads_for(workers::cpu_limit(), workers::memory_limit());

  CLI::App program{"Crownhead, a checkers server", "crownhead"};
  program.set_version_flag("--version", "crownhead " CROWNHEAD_VERSION);
  program.get_formatter()->column_width(36);
  program.require_subcommand(0, 1);
  CLI::App& serve = *program.add_subcommand("serve", "Serve the page and referee the games");
  CLI::App& backup =
      *program.add_subcommand("backup", "Copy the games, even while they are served");
  CLI::App& copy = *program.add_subcommand("copy", "Copy a stopped site into PostgreSQL");
  CLI::App& remove =
      *program.add_subcommand("delete", "Delete a game or a tournament, even while it is served");
  CLI::App& health = *program.add_subcommand("health", "Exit with 0 if a running server is well");
  serve.footer(about_variables);

  std::vector<Flag> flags;
  for (const Setting& setting : describe(invocation.settings)) {
    flags.push_back(add_flag(serve, setting));
    for (CLI::App* command : {&backup, &copy, &remove, &health}) {
      if (takes(*command, setting)) flags.push_back(add_flag(*command, setting));
    }
  }
  const auto read_to = [&](const std::string& text) { invocation.backup_to = read_path(text); };
  flags.push_back(add_flag(backup, {"to", "DIR", "A new folder for the copy", read_to}));
  backup.get_option("--to")->required();
  std::string id_or_link;
  remove.add_option("ID", id_or_link, "Its id, or a link to it")->required();

  try {
    program.parse(count, arguments);
  } catch (const CLI::Success& request) {
    program.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& mistake) {
    throw std::runtime_error{without_passwords(mistake.what()) + " (see --help)"};
  }
  if (program.get_subcommands().empty()) {
    throw std::runtime_error{"name a command: serve, backup, copy, delete or health (see --help)"};
  }

  for (const Flag& flag : flags) {
    if (flag.command->parsed()) apply(flag);
  }
  if (backup.parsed()) invocation.command = Command::backup;
  if (copy.parsed()) invocation.command = Command::copy;
  if (copy.parsed() && !invocation.settings.postgres)
    throw std::runtime_error{"--postgres is required (see --help)"};
  if (remove.parsed()) invocation.command = Command::remove;
  if (health.parsed()) invocation.command = Command::health;
  invocation.id = id_in(id_or_link);
  return invocation;
}

}  // namespace crownhead::app
