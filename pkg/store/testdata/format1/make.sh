#!/bin/sh
# How these files were made, by release 0.1.0: make.sh PATH-TO-THAT-BINARY. They are never made again.
set -eu
old() { "$binary" --db format1.db "$@"; }
binary=$1
old run walk.yaml
old best walk --confirm 4
old run walk.yaml name=other seeds=1

"$binary" --db format1.db run stopped.yaml --threads 1 &
until [ "$(old sql --format csv "SELECT count(*) > 0 FROM results WHERE sweep = 'stopped'" | tail -1)" = 1 ]; do :; done
kill -INT $!
wait $! || true

old export results --all -o results.jsonl.gz
old export summary --all -o summary.jsonl.gz
gzip -9n <format1.db >database.gz

# What 0.1.0 ends with, if it carries on.
old run stopped.yaml
old run walk.yaml seeds=5
old export results --all -o continued.jsonl.gz
rm format1.db format1.db.lock
