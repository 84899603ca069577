#!/bin/sh
# SWE-bench's five boards as tracks, with each instance's verdict: import.sh TABLES OUT
# TABLES has the website's leaderboards.json.
set -eu
here=$(dirname "$0") tables=$1 out=$2
bangdan() { node "$here/../../dist/cli.js" "$@"; }

mkdir -p "$out/releases/current"
cp "$here/board.json" "$here/dimensions.json" "$out"
# It explains the rows that the audits query. The import gives it today's date.
cp "$here/release.json" "$out/releases/current"

bangdan import "$tables/leaderboards.json" --into "$out" --release current --date "$(date +%F)" \
  --map "$here/map.json"
