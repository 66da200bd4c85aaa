#!/bin/sh
# Compiles a project with the Quartus of a container image. Files are copied in and out, not
# mounted, so they belong to the user under any engine, rootless or not.
#
# Usage, in the project's folder: in_container.sh ENGINE IMAGE PROJECT
# The folder above goes in too, and output_files comes back.
set -eu
engine=$1 image=$2 project=$3
inside=/life/${PWD##*/}

# Not every image has Quartus on its PATH.
# shellcheck disable=SC2016  # for the container's shell
script='
for folder in "$QUARTUS_ROOTDIR" /opt/intelFPGA*/quartus /opt/intelFPGA*/*/quartus; do
  [ ! -x "$folder/bin/quartus_sh" ] || PATH=$PATH:$folder/bin
done
command -v quartus_sh >/dev/null || { echo "The image has no quartus_sh on its PATH." >&2; exit 127; }
cd "$1" && quartus_sh --flow compile "$2"'

# As root, who owns what is copied in.
container=$("$engine" create --user 0 "$image" sh -c "$script" sh "$inside" "$project") || {
  echo "${engine##*/} cannot make a container of QUARTUS_IMAGE=$image." >&2
  exit 2
}
trap '"$engine" rm --force "$container" >/dev/null' EXIT
trap 'exit 130' HUP INT PIPE TERM

"$engine" cp ../. "$container:/life"
# In the background, since a container's first process ignores Ctrl-C and the traps would wait.
"$engine" start --attach "$container" &
status=0
wait $! || status=$?
"$engine" cp "$container:$inside/output_files" . || [ "$status" -ne 0 ] || status=2
exit "$status"
