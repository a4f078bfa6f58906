# shellcheck shell=bash
# Gets packages on Debian and Ubuntu. It never removes one, and never starts a service.

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    say "Using sudo for: $*"
    sudo "$@"
  else
    fail "this needs root, and there is no sudo. As root, run: $*"
  fi
}

apt_get() {
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 "$@"
}

# What installing the packages would do, as lines that start with Inst or Remv.
apt_plan() { apt-get --simulate --no-install-recommends install "$@"; }

# Debian 12's usual Boost is too old, and a newer one stands beside it.
boost_release() {
  { apt-cache depends libboost-dev | grep -Eo '1\.[0-9]+' && echo 1.81; } | sort -V | tail -1
}

# unpack FOLDER PACKAGE... puts the packages' files in the folder, and leaves the system alone.
unpack() {
  local folder=$1 downloads
  shift
  mkdir -p "$folder"
  downloads=$(mktemp -d)
  (cd "$downloads" && apt-get -qq -o APT::Sandbox::User="$(id -un)" download "$@")
  find "$downloads" -name '*.deb' -print0 | xargs -0 -P 4 -I {} dpkg-deb --extract {} "$folder"
  rm -r "$downloads"
}

# Debian splits npm into some 350 packages, which take three times as long to install as to unpack.
unpack_npm() {
  local parts
  mapfile -t parts < <(apt_plan npm | awk '$1 == "Inst" && $2 ~ /^node-/ { print $2 }')
  unpack "${tools:?}/npm" npm "${parts[@]}"
  cat >"$tools/bin/npm" <<'EOF'
#!/bin/sh
modules=$(dirname "$0")/../npm/usr/share/nodejs
NODE_PATH=$modules exec node "$modules/npm/bin/npm-cli.js" "$@"
EOF
  chmod +x "$tools/bin/npm"
}

# Installing a proxy would start it on port 80.
unpack_program() {
  unpack "$tools" "$1"
  ln -sf "$tools"/usr/*bin/"$1" "$tools/bin/$1"
}

# The packages that hold a database server's programs.
parts_of() {
  local server
  if [[ $1 == redis-server ]]; then
    echo redis-server redis-tools
  else
    server=$(apt-cache depends postgresql | grep -Eom 1 'postgresql-[0-9]+')
    echo "$server ${server/-/-client-}"
  fi
}

# What those programs load and the system lacks, but for a compiler that PostgreSQL can do without.
libraries_of() {
  local parts library
  read -ra parts < <(parts_of "$1")
  apt-cache depends --important "${parts[@]}" |
    awk '$1 == "Depends:" && $2 ~ /^(lib|tzdata)/ && $2 !~ /llvm|perl/ { print $2 }' | sort -u |
    while read -r library; do
      [[ $(dpkg-query --show --showformat='${Status}' "$library" 2>&1) == *' installed'* ]] ||
        echo "$library"
    done
}

# Installing a database server would start it.
unpack_database() {
  local parts
  read -ra parts < <(parts_of "$1")
  unpack "$tools/$1" "${parts[@]}"
  if [[ $1 == redis-server ]]; then ln -sf "$tools/$1/usr/bin/$1" "$tools/bin/"; fi
}

# Debian 12's Compose is too old, so conda-forge's is taken where micromamba is at hand.
unpack_compose() {
  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$tools/compose" --channel conda-forge docker-compose
    ln -sf "$tools/compose/bin/docker-compose" "$tools/bin/"
  else
    unpack_program docker-compose
  fi
}

get_packages() {
  local package installing=() later=() boost=()
  apt_get update || say "Some package lists could not be updated; going on with those at hand"
  for package in "$@"; do
    case $package in
      npm | caddy | nginx | docker-compose) later+=("$package") ;;
      postgresql | redis-server)
        mapfile -t -O "${#installing[@]}" installing < <(libraries_of "$package")
        later+=("$package")
        ;;
      libboost*-dev) boost+=("${package%-dev}$(boost_release)-dev") ;;
      *) installing+=("$package") ;;
    esac
  done
  # Two releases of Boost's headers cannot be installed together, and the other may be in use.
  if [[ $(apt_plan "${boost[@]}") == *Remv* ]]; then
    mapfile -t boost < <(apt_plan "${boost[@]}" | awk '$1 == "Inst" { print $2 }')
    unpack "$tools" "${boost[@]}"
    mapfile -t boost < <(printf '%s\n' "${boost[@]}" | grep -v -- '-dev$')
  fi
  installing+=("${boost[@]}")

  if ((${#installing[@]} > 0)); then
    say "Installing ${installing[*]}"
    apt_get install --yes --no-remove --no-install-recommends -o Dpkg::Use-Pty=0 \
      "${installing[@]}" >/dev/null ||
      fail "apt could not install them. Debian 12 and Ubuntu 24.04 are the oldest that have them all"
  fi
  mkdir -p "$tools/bin"
  for package in "${later[@]}"; do
    # Some builds of Node.js bring their own npm.
    if [[ $package == npm ]] && program npm 9 &>/dev/null; then continue; fi
    say "Unpacking $package into build/tools"
    case $package in
      npm) unpack_npm ;;
      caddy | nginx) unpack_program "$package" ;;
      postgresql | redis-server) unpack_database "$package" ;;
      docker-compose) unpack_compose ;;
    esac
  done
}
