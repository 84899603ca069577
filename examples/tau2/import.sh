#!/bin/sh
# τ²-bench's domains as tracks, with pass^1 to pass^4 as measures: import.sh TABLES OUT
# TABLES has a folder with a submission.json for each entry.
set -eu
here=$(dirname "$0") tables=$1 out=$2
bangdan() { node "$here/../../dist/cli.js" "$@"; }

mkdir -p "$out"
cp "$here/board.json" "$here/dimensions.json" "$out"

bangdan import "$tables" --into "$out" --release "$(date +%F)" --map "$here/map.json"
