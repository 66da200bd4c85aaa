#!/bin/sh
# Says whether a core folder's framework suits Life.sv, and what the user does next.
#
# Usage, in the repository's root: mister_advice.sh CORE_FOLDER CORE_NAME
set -eu
folder=$1
core=$2
ports=$folder/sys/emu_ports.vh
template='https://github.com/MiSTer-devel/Template_MiSTer at commit 69b8a2a'

warn() { printf '%s\n' '' "Warning: $1" "Life.sv was written for $template." >&2; }

steps=0
step() {
  steps=$((steps + 1))
  printf '  %s. %s\n' "$steps" "$1"
  shift
  for line; do printf '     %s\n' "$line"; done
}

if [ -f "$ports" ]; then
  differences=$(awk -f tools/boards/port_differences.awk mister/emu_ports.txt "$ports")
  [ -z "$differences" ] ||
    warn "sys/emu_ports.vh has another port list:$(printf '\n%s' "$differences" | sort | sed 's/^./  &/')"
elif [ -d "$folder/sys" ]; then
  warn 'sys/ has no emu_ports.vh: it is an older framework, with another port list, and will not compile.'
fi

# The user may have renamed the template's project. Its twin for Quartus 13 does not read our PLL.
project=
for file in "$folder"/*.qpf; do
  case $file in
    *_Q13.qpf) ;;
    *) [ ! -f "$file" ] || project=$(basename "$file" .qpf) ;;
  esac
done
revision=
[ -z "$project" ] ||
  revision=$(sed -n 's/^PROJECT_REVISION *= *"\(.*\)".*/\1/p' "$folder/$project.qpf" | head -n 1)
revision=${revision:-Template}

printf '\nNext, in that folder:\n'
[ -d "$folder/sys" ] || step 'There is no sys/ yet. Copy it, but not files.qip or rtl/, from' "$template."
[ -n "$project" ] || step 'Copy Template.qpf and Template.qsf from the same template as sys/.'
step 'Compile with Quartus Prime 17.0 Lite:' "quartus_sh --flow compile ${project:-Template}"
step 'Go on only if the last messages say "Life: Timing is met". If not, they give the next step.' \
  'They are also in output_files/life_timing.txt'
step "Copy output_files/$revision.rbf to the SD card as _Other/${core}_$(date +%Y%m%d).rbf"
step "Copy games/$core to the SD card's games/ folder."
step "Choose $core under Other in MiSTer's menu."
echo 'docs/mister.md has the controls, and what to do if it does not work.'
