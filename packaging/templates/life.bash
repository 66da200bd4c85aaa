# Completion of life for bash.
# shellcheck shell=bash

# Takes a command and an option. Prints the option's values, or fails if it takes none.
_life_look_up() {
  case "$1 $2" in
# @GENERATED@
    *) return 1 ;;
  esac
}

_life() {
  local command=${COMP_WORDS[1]} word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
  local answer
  # Bash splits --engine=rtl into three words.
  if [[ $word == = ]]; then
    word=
  elif [[ $before == = ]]; then
    before=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  if ((COMP_CWORD == 1)); then
    command=life
    answer=$(_life_look_up life commands)
  elif [[ $before == -* ]] && answer=$(_life_look_up "$command" "$before"); then
    command=
  else
    answer=@file
  fi
  [[ -n $command && $word == -* ]] && answer=$(_life_look_up "$command" options)

  COMPREPLY=()
  case $answer in
    @file) compopt -o default ;;
    @folder) compopt -o dirnames ;;
    # Not mapfile, which the bash of macOS lacks.
    *) read -r -d '' -a COMPREPLY < <(compgen -W "$answer" -- "$word") ;;
  esac
  return 0
}

complete -F _life life
