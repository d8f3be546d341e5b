#!/usr/bin/env bash
# Time storing and planning at scale, through the command line.
#
#   bench/scale.sh          # 1e6 and 1e7 runs, and 1e6 configurations; needs 1 GB under TMPDIR
#   bench/scale.sh huge     # also 1e7 configurations; needs 5 GB of memory and 4 GB under TMPDIR
#
# It needs tdsweep and GNU time on the PATH.
set -euo pipefail

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

cat >runs.yaml <<'SPEC'
problem: {kind: garnet, states: 20, features: {kind: gaussian, dim: 4}}
steps: 1000
grid:
  beta: {from: 0.5, to: 0.95, count: 10}
  gamma: {from: 1e-3, to: 0.1, count: 25, scale: log}
  lambda: [0, 1e-4, 1e-3, 1e-2]
SPEC

cat >configs.yaml <<'SPEC'
problem: {kind: garnet, states: 20, features: {kind: gaussian, dim: 4}}
steps: {from: 100, to: 1000, count: 10}
seeds: 1
grid:
  beta: {from: 0.5, to: 0.95, count: 10}
  gamma: {from: 1e-3, to: 0.1, count: 100, scale: log}
  lambda: {from: 0, to: 0.1, count: 100}
SPEC

# measure NAME ARGUMENT...
measure() {
  if ! command time -o timing -f '%e %U %S %M' tdsweep "${@:2}" >/dev/null 2>errors; then
    cat errors >&2
    exit 1
  fi
  awk -v name="$1" '{ printf "%-34s %7.2f %7.2f %9.0f\n", name, $1, $2 + $3, $4 / 1024 }' timing
}

# size RUNS
size() {
  awk -v runs="$1" -v bytes="$(wc -c <"$TDSWEEP_DB")" 'BEGIN { printf "  %.1f bytes a run\n", bytes / runs }'
}

printf '%-34s %7s %7s %9s\n' '' 'wall s' 'CPU s' 'peak MiB'
TDSWEEP_DB=tiny.db measure 'a tiny sweep' run runs.yaml beta=0.9 gamma=0.01 lambda=0 seeds=2

export TDSWEEP_DB=million.db
measure '1e6 runs' run runs.yaml seeds=1000
size 1e6

export TDSWEEP_DB=ten-million.db
measure '1e7 runs' run runs.yaml seeds=10000
size 1e7
measure '  status' status
measure '  a query of summary' sql 'SELECT * FROM summary ORDER BY mse LIMIT 10'
measure '  a scan of results' sql 'SELECT avg(sq_error) FROM results'
measure '  the finished spec again' run runs.yaml seeds=10000
measure '  rm' rm runs

export TDSWEEP_DB=configs.db
measure '1e6 configurations, --dry-run' run configs.yaml --dry-run
measure '  planned, run and stored' run configs.yaml
measure '  the finished spec again' run configs.yaml
measure '  best' best
measure '  plot heatmap' plot heatmap
measure '  plot curve' plot curve

if [[ ${1:-} == huge ]]; then
  export TDSWEEP_DB=huge.db
  sed 's/to: 1000, count: 10}/to: 1000, count: 100}/' configs.yaml >huge.yaml
  measure '1e7 configurations, --dry-run' run huge.yaml --dry-run
  measure '  planned, run and stored' run huge.yaml
fi
