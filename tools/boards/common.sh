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

# Takes the size that the functions below use, and fails if the RTL would refuse it.
# Usage: choose_size WIDTH HEIGHT LANES STAGES
choose_size() {
  width=$1 height=$2 lanes=$3 stages=$4
  size="BOARD=${width}x$height LANES=$lanes STAGES=$stages"
  broken=$(echo "$*" | awk -f tools/boards/broken_condition.awk)
  [ -z "$broken" ] || fail "$size cannot work: $broken."
}

# Prints a top module with the chosen size as its parameters' values.
with_size() {
  sed -e "s/\(integer WIDTH *= \)[0-9]*/\1$width/" -e "s/\(integer HEIGHT *= \)[0-9]*/\1$height/" \
    -e "s/\(integer LANES *= \)[0-9]*/\1$lanes/" -e "s/\(integer STAGES *= \)[0-9]*/\1$stages/" "$1"
}
