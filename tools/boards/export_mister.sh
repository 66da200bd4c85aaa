#!/bin/sh
# Writes the core into a MiSTer core folder. All is written to a scratch folder there first, and
# then renamed into place, so a full disk or a fault replaces nothing.
#
# Usage, in the repository's root: export_mister.sh DEST VIDEO RULE WIDTH HEIGHT LANES STAGES TRAILS
#                              or: export_mister.sh DEST VIDEO RULE XL STAGES
set -eu
# shellcheck source=tools/boards/common.sh
. tools/boards/common.sh
# shellcheck source=tools/boards/settings.sh
. tools/boards/settings.sh

# The checksums of the last export, which tell our files from the user's.
record=.life-export

# As Quartus 17.0 fitted it round a tiny core.
framework_m10k=59
# As `make synth` counts LifeXL's: without its stages, and in each of them.
xl_m10k=287
xl_stage_m10k=7

give_up() { fail "$1. No file was replaced."; }

choose_dest() {
  # Neither make nor a POSIX shell expands the ~ in DEST=~/folder.
  case $1 in
    '') fail 'Name the core folder: make mister DEST=../Life_MiSTer' ;;
    \~ | \~/*) dest=$(real_path "$HOME${1#?}") ;;
    *) dest=$(real_path "$1") ;;
  esac
  if holds_our_sources "$dest" || holds_our_sources "$dest/rtl"; then
    fail "DEST=$1 would write among this repository's sources. Try DEST=../Life_MiSTer"
  fi
  [ ! -e "$dest" ] || [ -d "$dest" ] || fail "DEST must be a folder, but $dest is a file."
  [ ! -e "$dest/sys_top.v" ] || fail "$dest is the framework. DEST must be the folder above it."
}

# Usage: choose_xl STAGES
choose_xl() {
  width=2240 height=1125 lanes=64 stages=$1 trails=0
  size="XL=1 STAGES=$stages$named_rule"
  most_stages=$(((device_m10k - framework_m10k - xl_m10k) / xl_stage_m10k))
  case $stages in
    [1-9] | [1-9][0-9]) ;;
    *) fail "$size cannot work: STAGES must be 1 to $most_stages." ;;
  esac
  check_room $((xl_m10k + xl_stage_m10k * stages)) "$framework_m10k" "STAGES=$most_stages or fewer"
}

# The menu is named here, not chosen in Life.sv: `?:` would pad the shorter string with zeros.
as_xl() {
  sized=$(with_settings "$1") || return
  printf '%s\n' "$sized" |
    sed -e 's/\(integer XL *= \)0/\11/' -e 's/life_menu::ITEMS/life_menu::XL_ITEMS/'
}

as_source_list() {
  if [ "$(mode_value COMPOSITE)" = 1 ]; then sed /MISTER_DISABLE_YC/d "$1"; else cat "$1"; fi
}

as_timing_report() {
  sed -e "s/\(variable core {\).*}/\1$core}/" -e "s/\(variable settings {\).*}/\1$size}/" \
    -e "s/\(variable slower_mode {\).*}/\1$slower_mode}/" "$1"
}

# Usage: add SOURCE NAME [READER]
add() {
  case $2 in */*) [ -d "$new/${2%/*}" ] || mkdir -p "$new/${2%/*}" ;; esac
  "${3:-cat}" "$1" >"$new/$2" || give_up "Cannot copy $1 into $dest"
}

gather_files() {
  add mister/Life.sv Life.sv "$top_reader"
  add mister/life_timing.tcl life_timing.tcl as_timing_report
  add mister/files.qip files.qip as_source_list
  for file in Life.sdc $(cat mister/files.f); do add "mister/$file" "$file"; done
  for file in life.qip $(cat rtl/files.f); do add "rtl/$file" "rtl/$file"; done
  for file in mister/pll/*.qip mister/pll/*.sv; do add "$file" "rtl/${file##*/}" with_settings; done
  for file in examples/*.rle; do add "$file" "games/$core/${file##*/}"; done
  (cd "$new" && find -- * -type f -exec cksum {} + >"$record") || give_up "Cannot write in $dest"
}

# Fails unless every file can be renamed into place.
make_room() {
  while read -r _ _ name; do
    path=$dest/$name
    folder=${path%/*}
    [ ! -d "$path" ] || give_up "$path is a folder, where a file must go"
    [ -d "$folder" ] || mkdir -p "$folder" 2>/dev/null || give_up "Cannot create $folder"
    [ -w "$folder" ] || give_up "Cannot write in $folder"
  done <"$new/$record"
}

is_as_we_left_it() {
  [ -f "$dest/$1" ] && grep -Fqsx -e "$(cd "$dest" && cksum "$1")" "$dest/$record"
}

keep_the_users_files() {
  while read -r _ _ name; do
    if [ ! -e "$dest/$name" ] || cmp -s "$new/$name" "$dest/$name" || is_as_we_left_it "$name"; then
      continue
    fi
    copy=$name.orig
    number=1
    while [ -e "$dest/$copy" ]; do
      number=$((number + 1))
      copy=$name.$number.orig
    done
    cp -p "$dest/$name" "$dest/$copy" || give_up "Cannot keep a copy of $dest/$name"
    printf 'Kept the old %s as %s.\n' "$name" "$copy"
  done <"$new/$record"
}

remove_dropped_files() {
  [ -f "$dest/$record" ] || return 0
  while read -r _ _ name; do
    if [ ! -e "$new/$name" ] && is_as_we_left_it "$name"; then rm -f "$dest/$name"; fi
  done <"$dest/$record"
}

move_files_in() {
  while read -r _ _ name; do mv -f "$new/$name" "$dest/$name"; done <"$new/$record"
  mv -f "$new/$record" "$dest/$record"
}

choose_dest "$1"
choose_video "$2" mister
choose_rule "$3"
shift 3
if [ "$1" = XL ]; then
  core=LifeXL top_reader=as_xl
  choose_xl "$2"
else
  core=Life top_reader=with_settings
  choose_size "$@"
  check_room_for_board "$framework_m10k"
fi

new=$dest/$record.$$
trap 'rm -rf "$new"' EXIT
trap 'exit 130' HUP INT PIPE TERM
mkdir -p "$new" 2>/dev/null || give_up "Cannot write in $dest"

gather_files
make_room
keep_the_users_files
remove_dropped_files
move_files_in
printf 'Wrote the core, with %s, into %s\n' "$size VIDEO=$video" "$dest"
tools/boards/mister_advice.sh "$dest" "$core"
