#!/usr/bin/env bash
# Time `tdsweep export` in each format beside the sqlite3 shell's CSV output of the same rows.
#
#   bench/export.sh [SEEDS]     # 1,000 configurations × SEEDS runs; the default gives 1e7
#
# It needs tdsweep, sqlite3 and GNU time on the PATH, and 6 GB under TMPDIR.
set -euo pipefail

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
export TDSWEEP_DB=tdsweep.db

cat >runs.yaml <<'SPEC'
problem: {kind: garnet, states: 20, features: {kind: gaussian, dim: 4}}
steps: 20
grid:
  beta: {from: 0.5, to: 0.95, count: 10}
  gamma: {from: 1e-3, to: 0.2, count: 25, scale: log}
  lambda: [0, 1e-4, 1e-3, 1e-2]
SPEC
tdsweep run runs.yaml "seeds=${1:-10000}" >/dev/null

# measure NAME FILE COMMAND...
measure() {
  command time -o timing -f '%e %U %S %M' "${@:3}" 2>/dev/null
  awk -v name="$1" -v bytes="$(wc -c <"$2")" \
    '{ printf "%-16s %7.1f %7.1f %9.0f %9.0f\n", name, $1, $2 + $3, $4 / 1024, bytes / 1e6 }' timing
  rm "$2"
}

printf '%-16s %7s %7s %9s %9s\n' '' 'wall s' 'CPU s' 'peak MiB' 'file MB'
measure 'sqlite3 csv' shell.csv sqlite3 -readonly -csv -header tdsweep.db '.once shell.csv' 'SELECT * FROM results'
for format in csv jsonl parquet db; do
  measure "tdsweep $format" "out.$format" tdsweep export -o "out.$format"
done
