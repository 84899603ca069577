#!/bin/sh
# SWE-bench's five boards as tracks, with each instance's verdict: import.sh TABLES OUT
# TABLES has the website's leaderboards.json.
set -eu
here=$(dirname "$0") tables=$1 out=$2 today=$(date +%F)
bangdan() { node "$here/../../dist/cli.js" "$@"; }

mkdir -p "$out/releases/$today"
cp "$here/board.json" "$here/dimensions.json" "$out"
# It explains the rows that the audits query. The import gives it today's date.
cp "$here/release.json" "$out/releases/$today"

bangdan import "$tables/leaderboards.json" --into "$out" --release "$today" --date "$today" \
  --map "$here/map.json"
