# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# What the scripts here share. In the environment, BUILD_DIR chooses the build folder and CACHE_DIR
# the folder for libraries and runtimes that are fetched once.

set -euo pipefail

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=$(realpath -m "${BUILD_DIR:-$source_dir/_build}")
# shellcheck disable=SC2034
cache_dir=${CACHE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/tallage-build}

die() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# Prints the comment at the top of the calling script.
usage() {
  sed -n '3,/^[^#]\|^$/s/^# \?//p' "$0"
}

# Installs what build-aux/packages lists for the given tasks, if any of it is missing. Other
# distributions name their packages differently, so there Meson reports what it lacks.
require_packages() {
  command -v dpkg-query >/dev/null || return 0

  local task names package missing=() as_root=()
  while read -r task names; do
    [[ " $* " == *" $task "* ]] || continue
    for package in $names; do
      [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
        missing+=("$package")
    done
  done <"$source_dir/build-aux/packages"
  ((${#missing[@]} > 0)) || return 0

  echo "Installing ${missing[*]}" >&2
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "there is no sudo; as root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qqy --no-install-recommends "${missing[@]}" >&2

  # An existing build has to look again for the tools that it did without.
  [[ ! -f $build_dir/build.ninja ]] || meson setup --reconfigure "$build_dir" "$source_dir" >&2
}

# Sets up the build folder, or gives an existing one the Meson options passed.
configure() {
  if [[ ! -f $build_dir/build.ninja ]]; then
    meson setup "$build_dir" "$source_dir" "$@"
  elif (($# > 0)); then
    meson configure "$build_dir" "$@"
  fi
}
