#!/bin/sh
# MMMU's three splits as tracks: import.sh TABLES OUT
# TABLES has the website's leaderboard_data.json.
set -eu
here=$(dirname "$0") tables=$1 out=$2
bangdan() { node "$here/../../dist/cli.js" "$@"; }

mkdir -p "$out"
cp "$here/board.json" "$here/dimensions.json" "$out"

bangdan import "$tables/leaderboard_data.json" --into "$out" --release "$(date +%F)" --map "$here/map.json"
