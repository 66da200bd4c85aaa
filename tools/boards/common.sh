# What the scripts beside this one share. They run in the repository's root.
# shellcheck shell=sh

root=$(pwd -P)

fail() {
  printf '%s\n' "$@" >&2
  exit 2
}

# Usage: real_path PATH, which need not exist. A relative one starts at the root.
real_path() (
  case $1 in
    /*) path= ;;
    *) path=$root ;;
  esac
  set -f
  IFS=/
  for name in $1; do
    case $name in
      '' | .) ;;
      ..) path=${path%/*} ;;
      *) path=$( (cd -P "$path/$name" && pwd -P) 2>/dev/null || printf '%s\n' "$path/$name") ;;
    esac
  done
  printf '%s\n' "${path:-/}"
)

# Usage: holds_our_sources PATH
holds_our_sources() {
  inside=$(real_path "$1")/
  [ "$inside" != "$root/" ] || return 0
  for sources in .ci .git cpp_model docs examples mister quartus rtl sim tests tools; do
    case $inside in "$root/$sources/"*) return 0 ;; esac
  done
  return 1
}
