#!/bin/sh
# BFCL's overall scores, worked out from its weights: import.sh data_overall.csv OUT
set -eu
here=$(dirname "$0") tables=$1 out=$2
bangdan() { node "$here/../../dist/cli.js" "$@"; }

mkdir -p "$out"
cp "$here/board.json" "$here/dimensions.json" "$out"

# The map drops the published total. Without it the total stands, and is checked against the weights.
bangdan import "$tables" --into "$out" --release "$(date +%F)" --map "$here/map.json"
