# shellcheck shell=bash
# What each job needs. A need is met by whatever passes its probe, wherever that came from:
#
#   need DESCRIPTION DEBIAN_PACKAGES PROBE...

needs_server() {
  need "a C++20 compiler (g++ 12 or Clang 16)" g++ \
    header version '__clang_major__ >= 16 || __GNUC__ >= 12'
  need "CMake 3.25" cmake program cmake 3.25
  need "Ninja 1.10" ninja-build program ninja 1.10
  need_boost context url
  need "nlohmann/json 3.11" nlohmann-json3-dev \
    header nlohmann/json_fwd.hpp 'NLOHMANN_JSON_VERSION_MAJOR * 100 + NLOHMANN_JSON_VERSION_MINOR >= 311'
  need "fmt 9" libfmt-dev header fmt/core.h 'FMT_VERSION >= 90000'
  need "spdlog 1.10" libspdlog-dev header spdlog/version.h 'SPDLOG_VERSION >= 11000'
  need "CLI11 2.1" libcli11-dev \
    header CLI/Version.hpp 'CLI11_VERSION_MAJOR * 100 + CLI11_VERSION_MINOR >= 201'
  need "SQLite 3.37" libsqlite3-dev header sqlite3.h 'SQLITE_VERSION_NUMBER >= 3037000'
  need "libpq 14" libpq-dev has_libpq
  need "hiredis 0.14" libhiredis-dev header hiredis/hiredis.h 'HIREDIS_MAJOR * 100 + HIREDIS_MINOR >= 14'
  need "OpenSSL 3" libssl-dev header openssl/opensslv.h 'OPENSSL_VERSION_MAJOR >= 3'
  need "libcurl 7.87" libcurl4-openssl-dev header curl/curlver.h 'LIBCURL_VERSION_NUM >= 0x075700'
  need "cpp-jwt 1.4" libcpp-jwt-dev header jwt/config.hpp
  need "CA certificates" ca-certificates has_certificates
  need "libsodium 1.0.14" libsodium-dev header sodium/version.h 'SODIUM_LIBRARY_VERSION_MAJOR >= 10'
  need "utf8proc 2.6" libutf8proc-dev \
    header utf8proc.h 'UTF8PROC_VERSION_MAJOR * 100 + UTF8PROC_VERSION_MINOR >= 206'
  need "zlib" zlib1g-dev header zlib.h
  need "LEMON 1.3" liblemon-dev header lemon/config.h
  need "ICU" libicu-dev header unicode/ucsdet.h
  need "mimalloc 2" libmimalloc-dev header mimalloc.h 'MI_MALLOC_VERSION >= 200'
  need "prometheus-cpp" prometheus-cpp-dev header prometheus/client_metric.h
  needs_node
}

needs_node() {
  need "Node.js 18" "nodejs ca-certificates" program node 18
  need "npm 9" npm program npm 9
}

needs_package() {
  need "dpkg-shlibdeps" dpkg-dev any_program dpkg-shlibdeps
  need "the file command" file any_program file
}

needs_tests() {
  need "doctest 2.4" doctest-dev header doctest/doctest.h 'DOCTEST_VERSION >= 20400'
  need "RapidCheck" librapidcheck-dev header rapidcheck/Seq.h
  need "the sqlite3 command" sqlite3 any_program sqlite3
  need "Git" git any_program git
  need "prlimit" util-linux any_program prlimit
}

needs_cluster() {
  need "PostgreSQL 14" postgresql has_postgresql
  need "Redis 6" redis-server program redis-server 6
  need "the openssl command" openssl any_program openssl
  need "Caddy 2.6" caddy reports 2.6 caddy version
}

needs_chromium() {
  need "Chromium" chromium any_program chromium chromium-browser google-chrome
}

needs_other_browsers() {
  need "Firefox" firefox-esr any_program firefox-esr firefox
  need "WebKit's WebDriver" webkit2gtk-driver any_program WebKitWebDriver
  need "Xvfb" xvfb any_program Xvfb
}

needs_proxies() {
  need "Caddy 2.6" caddy reports 2.6 caddy version
  need "nginx 1.20" nginx reports 1.20 nginx -v
  need "the openssl command" openssl any_program openssl
}

needs_coverage() {
  need "gcovr 5" gcovr program gcovr 5
}

needs_fuzzers() {
  need "Clang 19 with libFuzzer" "clang-19 libclang-rt-19-dev" has_libfuzzer
}

needs_install() {
  need "systemd-analyze 250" systemd reports 250 systemd-analyze --version
}

needs_image() {
  need "Docker Compose 2.24" docker-compose has_compose
  docker info &>/dev/null && return
  need "Buildah 1.28" buildah program buildah 1.28
  need "debootstrap" debootstrap any_program debootstrap
}

needs_arm64() {
  need "g++ for arm64" g++-aarch64-linux-gnu any_program aarch64-linux-gnu-g++
  need "QEMU's user mode" qemu-user any_program qemu-aarch64
}

needs_lint() {
  need "Git" git any_program git
  need "clang-format 19" clang-format-19 program clang-format-19 19
  need "clang-tidy 19" clang-tidy-19 program clang-tidy-19 19
  need "ShellCheck 0.9" shellcheck program shellcheck 0.9
}

# find_missing JOB... sets `missing` to the unmet needs, and `packages` to those that meet them.
find_missing() {
  local job
  missing=()
  packages=()
  hash -r
  for job in "$@"; do "needs_$job"; done
}

need() {
  local names
  if "${@:3}" &>/dev/null; then return; fi
  missing+=("$1")
  read -ra names <<<"$2"
  packages+=("${names[@]}")
}

# need_boost LIBRARY...: Boost's headers and these compiled parts, which must be of one release.
need_boost() {
  need "Boost 1.81, with $*" "libboost-dev $(printf 'libboost-%s-dev ' "$@")" has_boost "$@"
}

has_boost() {
  local unpacked
  unpacked=${tools:?}/usr/lib/$("${CXX:-c++}" -print-multiarch)
  # Boost.Process is headers alone until 1.86.
  if header boost/version.hpp 'BOOST_VERSION >= 108600'; then set -- "$@" process; fi
  header boost/version.hpp 'BOOST_VERSION >= 108100' &&
    "${CXX:-c++}" -shared -o /dev/null -L "$unpacked" "${@/#/-lboost_}"
}

# header FILE [CONDITION]: the compiler finds the header, and its macros meet the condition.
header() {
  printf '#include <%s>\n#if !(%s)\n#error\n#endif\n' "$1" "${2:-1}" |
    "${CXX:-c++}" -std=c++20 -isystem "$tools/usr/include" -E -x c++ -
}

# reports MINIMUM COMMAND...: the first version that the command prints is at least the minimum.
reports() {
  local text
  text=$("${@:2}" 2>&1) && [[ $text =~ [0-9]+(\.[0-9]+)* ]] &&
    printf '%s\n' "$1" "${BASH_REMATCH[0]}" | sort -C -V
}

# program NAME MINIMUM
program() { reports "$2" "$1" --version; }

# The push services' certificates are checked against libcurl's bundle.
has_certificates() {
  [[ -s $(curl-config --ca) ]]
}

has_libpq() {
  header postgresql/libpq-fe.h LIBPQ_HAS_PIPELINING || header libpq-fe.h LIBPQ_HAS_PIPELINING
}

# Debian keeps the server off the path.
has_postgresql() {
  local server
  for server in {"$tools/postgresql",}/usr/lib/postgresql/*/bin/postgres postgres; do
    program "$server" 14 && return
  done
}

has_libfuzzer() {
  clang++-19 -fsanitize=fuzzer -x c++ -o /dev/null - <<<'extern "C" int LLVMFuzzerTestOneInput() { return 0; }'
}

# Asks for the newest feature that our files use, since some builds report no version.
has_compose() {
  docker compose config --quiet || docker-compose config --quiet
}

any_program() {
  local name
  for name in "$@"; do command -v "$name" && return; done
}
