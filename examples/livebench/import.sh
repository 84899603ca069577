#!/bin/sh
# Every LiveBench release as one board: import.sh TABLES OUT
# TABLES has table_<date>.csv and categories_<date>.json for each release, and cost_<date>.csv for some.
set -eu
here=$(dirname "$0") tables=$1 out=$2
bangdan() { node "$here/../../dist/cli.js" "$@"; }

mkdir -p "$out"
cp "$here/board.json" "$out"

for table in "$tables"/table_*.csv; do
  release=$(basename "$table" .csv | sed 's/table_//; s/_/-/g')
  # One row of 2026-01-08 is three cells short, and is refused unless the map drops it.
  if [ -f "$here/$release.map.json" ]; then set -- --map "$here/$release.map.json"; else set --; fi
  costs="$tables/cost_${table##*/table_}"
  if [ -f "$costs" ]; then set -- "$costs" "$@"; fi
  bangdan import "$table" "$@" --into "$out" --release "$release"
done
