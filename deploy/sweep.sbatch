#!/bin/bash
# A whole sweep as one Slurm job: the coordinator on the first node, and a worker on every node.
# Before its time limit it saves its work and requeues itself, until the sweep is complete.
#
#   sbatch --nodes=8 sweep.sbatch SPEC [KEY=VALUES ...]
#
# The database is $TDSWEEP_DB, or tdsweep.db here. All nodes must see its folder.
#SBATCH --job-name=tdsweep
#SBATCH --nodes=2
#SBATCH --ntasks-per-node=1
#SBATCH --cpus-per-task=16
#SBATCH --mem=8G
#SBATCH --time=04:00:00
#SBATCH --signal=B:USR1@120
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail
: "${1:?usage: sbatch sweep.sbatch SPEC [KEY=VALUES ...]}"

port=${PORT:-$((20000 + SLURM_JOB_ID % 10000))}
token=$(tdsweep token --advertise "$(hostname):$port")

tdsweep run "$@" --listen ":$port" --threads 0 &
coordinator=$!
TDSWEEP_JOIN=$token srun --cpus-per-task="$SLURM_CPUS_PER_TASK" tdsweep worker --threads "$SLURM_CPUS_PER_TASK" &

# Told to stop, the coordinator first collects the state of every long job from its workers.
requeue=false
trap 'requeue=true; kill "$coordinator"' USR1
trap : TERM # on scancel or preemption, Slurm tells the coordinator itself
while kill -0 "$coordinator" 2>/dev/null; do wait "$coordinator" || true; done
code=0
wait "$coordinator" || code=$?
scancel --signal=TERM "$SLURM_JOB_ID" || true # the workers

if $requeue && ((code == 130)); then
	scontrol requeue "$SLURM_JOB_ID"
fi
exit "$code"
