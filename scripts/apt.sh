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

apt_install() {
  (($# > 0)) || return 0
  say "Installing $*"
  apt_get install --yes --no-remove --no-install-recommends -o Dpkg::Use-Pty=0 "$@" >/dev/null ||
    fail "apt could not install them. Debian 12 and Ubuntu 24.04 are the oldest that have them all"
}

# planned Inst|Remv PACKAGE...: what installing the packages would install, or remove.
planned() {
  apt-get --simulate --no-install-recommends install "${@:2}" | awk -v verb="$1" '$1 == verb { print $2 }'
}

# unpack FOLDER PACKAGE... is for packages that must not be installed. It puts their files in the
# folder, and installs only the libraries that they load.
unpack() {
  local folder=$1 libraries downloads
  shift
  mapfile -t libraries < <(planned Inst "$@" | grep -E '^(lib|tzdata)' | grep -v -- '-dev$')
  apt_install "${libraries[@]}"
  say "Unpacking $* into build/tools"
  downloads=$(mktemp -d)
  (cd "$downloads" && apt-get -qq -o APT::Sandbox::User="$(id -un)" download "$@")
  find "$downloads" -name '*.deb' -exec dpkg-deb --extract {} "$folder" \;
  rm -r "$downloads"
}

# Debian 12's usual Boost is too old. A newer one stands beside it, but would remove the other's
# headers, which may be in use.
get_boost() {
  local release parts
  release=$({ apt-cache depends libboost-dev | grep -Eo '1\.[0-9]+' && echo 1.81; } | sort -V | tail -1)
  if ((${release#1.} >= 86)); then set -- "$@" libboost-process-dev; fi
  set -- "${@/%-dev/$release-dev}"
  if [[ -z $(planned Remv "$@") ]]; then
    apt_install "$@"
  else
    mapfile -t parts < <(apt-cache depends --recurse --important "$@" | grep ^libboost)
    unpack "${tools:?}" "${parts[@]}"
  fi
}

# Debian's servers start when they are installed, and at every boot after that.
get_server() {
  local server
  case $1 in
    caddy | nginx)
      unpack "$tools" "$1"
      ln -sf "$tools"/usr/*bin/"$1" "$tools/bin/"
      ;;
    postgresql)
      server=$(apt-cache depends --important postgresql | grep -Eo 'postgresql-[0-9]+')
      unpack "$tools/postgresql" "$server" "${server/-/-client-}"
      ;;
    redis-server)
      # The server's own package adds only the service, and this link.
      apt_install redis-tools
      ln -sf /usr/bin/redis-check-rdb "$tools/bin/redis-server"
      ;;
  esac
}

# Debian 12's Compose is too old, so conda-forge's is taken where micromamba is at hand.
get_compose() {
  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$tools/compose" --channel conda-forge docker-compose
    ln -sf "$tools/compose/bin/docker-compose" "$tools/bin/"
  else
    apt_install docker-compose
  fi
}

get_packages() {
  local package plain=() boost=()
  apt_get update || say "Some package lists could not be updated; going on with those at hand"
  mkdir -p "$tools/bin"
  for package in "$@"; do
    case $package in
      libboost*-dev) boost+=("$package") ;;
      caddy | nginx | postgresql | redis-server) get_server "$package" ;;
      docker-compose) get_compose ;;
      npm) ;;
      *) plain+=("$package") ;;
    esac
  done
  apt_install "${plain[@]}"
  if ((${#boost[@]} > 0)); then get_boost "${boost[@]}"; fi
  # Last, since some builds of Node.js bring their own npm, and conflict with Debian's.
  if [[ " $* " == *" npm "* ]] && ! program npm 9 &>/dev/null; then apt_install npm; fi
}
