#!/bin/sh
# Redraws each SVG file of docs/drawings/ from its text source. Needs Debian's graphviz and plantuml.
set -eu
cd "$(dirname "$0")/../docs/drawings"

for source in *.dot; do
  dot -Tsvg -o "${source%.dot}.svg" "$source"
done

for source in *.puml; do
  plantuml -tsvg -nometadata "$source"
  # PlantUML paints no background, and its black text would be lost on a dark page.
  sed -i 's|<defs/>|&<rect width="100%" height="100%" fill="white"/>|' "${source%.puml}.svg"
done
