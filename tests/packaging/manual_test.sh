#!/bin/bash
# The man page and the completions must have every command and option that `life --help` shows.
#
# Usage: manual_test.sh PROGRAM FOLDER_OF_GENERATED_FILES
set -euo pipefail
life=$1
cd "$2"
# shellcheck source=/dev/null
source ./life.bash

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Bash's own works only in a real completion.
compopt() { COMPREPLY=("$2"); }

# What bash offers for the last of these words.
offers() {
  # shellcheck disable=SC2034  # the completion reads them
  local COMP_WORDS=(life "$@") COMP_CWORD=$#
  _life || fail "bash's completion failed on: $*"
  echo "${COMPREPLY[*]-}"
}

expect_offers() {
  local expected=$1
  shift
  [[ $(offers "$@") == "$expected" ]] || fail "for '$*', bash offers '$(offers "$@")'"
}

has() { grep -qE -e "$3" <<<"$2" || fail "$1 lacks $subject"; }

man_page=$(sed 's/\\f[BIR]//g; s/\\-/-/g' life.1)

# Usage: check_options ZSH_CASE FISH_CONDITION [COMMAND]
check_options() {
  local options option zsh fish bash
  zsh=$(sed -n "/^  $1)\$/,/;;\$/p" life.zsh)
  fish=$(grep -F -e "-n '$2'" life.fish)
  shift 2
  bash=$(offers "$@" -)
  options=$("$life" "$@" --help | grep -E '^ {1,10}-' | grep -oE -e '--[a-z-]+')
  for option in $options; do
    subject="life $* $option"
    has "the man page" "$man_page" "^(-[a-z-]+, )*$option([ ,]|\$)"
    has bash "$bash" "(^| )$option( |\$)"
    has zsh "$zsh" "'$option=?\\["
    has fish "$fish" " -l ${option#--} "
  done
}

check_options "''" __fish_use_subcommand
commands=$("$life" --help | sed -nE '/^(Subcommands|SUBCOMMANDS):/,/^$/s/^  ([a-z-]+) .*/\1/p')
[[ $commands == *verify* ]] || fail "cannot find the commands in life --help"
for command in $commands; do
  subject="life $command"
  has "the man page" "$man_page" "^\\.SS life $command\$"
  has bash "$(offers '')" "(^| )$command( |\$)"
  has zsh "$(<life.zsh)" "^  '$command:"
  has fish "$(<life.fish)" " -a $command -d "
  check_options "$command" "__fish_seen_subcommand_from $command" "$command"
done

engines=$("$life" --help | sed -nE '/^Engines:/,/^$/s/^  ([a-z-]+) .*/\1/p')
[[ $engines == auto*reference*rtl-xl*classic ]] || fail "cannot find the engines in life --help"
for engine in $engines; do
  subject="the engine $engine"
  has bash "$(offers run --engine '')" "(^| )$engine( |\$)"
done
expect_offers 'torus dead open' run --edges ''
expect_offers 480p60 view --video 4
expect_offers amber view --theme = am
expect_offers 'glider gosper-gun' view --tool g
expect_offers '' run --gens ''
expect_offers default run --json ''
expect_offers default record --out ''
expect_offers dirnames verify --out ''
