#!/bin/bash
# Workers on a Slurm partition. On the coordinator's machine:
#
#   (umask 077; tdsweep token > ~/join.token)
#   sbatch --array=1-20 worker.sbatch ~/join.token
#
#SBATCH --job-name=tdsweep
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=16
#SBATCH --mem=4G
#SBATCH --time=04:00:00
#SBATCH --requeue
set -euo pipefail

token_file=${1:?usage: sbatch worker.sbatch TOKEN_FILE}

# With exec, the worker itself gets the SIGTERM of a time limit or a preemption, and hands its jobs back.
exec tdsweep worker --join-file "$token_file" --threads "${SLURM_CPUS_PER_TASK:-1}" --idle-exit "${IDLE_EXIT:-5m}"
