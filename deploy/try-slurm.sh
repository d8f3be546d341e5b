#!/bin/bash
# Runs sweep.sbatch on a real two-node Slurm, through its time limit, and compares the rows
# with those of an undisturbed run. Slurm lives in network, process and host-name namespaces
# of its own, which hold only loopback and end with this script.
#
#   sudo deploy/try-slurm.sh path/to/tdsweep [FOLDER for the database] [STEPS]
#
# It needs Debian's slurm-wlm and munge, and takes a few minutes. STEPS must outlast one minute.
set -euo pipefail
if (($$ != 1)); then
	exec unshare --net --uts --pid --fork --kill-child --mount-proc "$0" "$@"
fi
program=$(realpath "${1:?usage: try-slurm.sh TDSWEEP [FOLDER] [STEPS]}")
script=$(realpath "$(dirname "$0")/sweep.sbatch")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
folder=$(realpath "${2:-$work}")
cd "$work"
mkdir bin state a b
ln -s "$program" bin/tdsweep
export PATH=$work/bin:$PATH SLURM_CONF=$work/slurm.conf
ip link set lo up
ip address add 127.0.0.2/8 dev lo # with 127.0.0.1 alone, getaddrinfo tells Slurm that there is no IPv4
hostname localhost

cat >slurm.conf <<END
ClusterName=trial
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$work/munge.socket,cred_expire=10
StateSaveLocation=$work/state
SlurmctldPidFile=$work/slurmctld.pid
SlurmdSpoolDir=$work/%n
SlurmdPidFile=$work/%n.pid
SlurmdParameters=config_overrides
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
NodeName=a NodeHostname=localhost NodeAddr=127.0.0.1 Port=7001 CPUs=1 RealMemory=1000
NodeName=b NodeHostname=localhost NodeAddr=127.0.0.1 Port=7002 CPUs=1 RealMemory=1000
PartitionName=all Nodes=a,b Default=YES State=UP
END
mungekey --create --keyfile munge.key
munged --force --key-file "$work/munge.key" --socket "$work/munge.socket" --pid-file "$work/munge.pid" \
	--log-file "$work/munge.log" --seed-file "$work/munge.seed"
slurmctld -D &>slurmctld.log &
slurmd -D -N a &>a.log &
slurmd -D -N b &>b.log &

cat >trial.yaml <<END
problem: {kind: garnet, states: 50, features: {kind: gaussian, dim: 8}}
steps: [1e4, 1e7, ${3:-6e9}]
seeds: 2
grid: {beta: 0.9, gamma: 0.1}
END
until [[ $(sinfo --noheader --format '%T %D' 2>/dev/null) == "idle 2" ]]; do
	((SECONDS < 60)) || { tail ./*.log && exit 1; }
	sleep 1
done
job=$(TDSWEEP_DB=$folder/trial.db sbatch --parsable --cpus-per-task=1 --mem=500M --time=2 --signal=B:USR1@70 --output job.log "$script" trial.yaml)
while ((SECONDS < 1200)) && [[ -n $(squeue --noheader --jobs "$job") ]]; do sleep 2; done
cat job.log
outcome=$(scontrol show job "$job" | grep -oE '(JobState|Restarts|ExitCode)=[^ ]+' | xargs)
echo "$outcome"
[[ $outcome =~ ^JobState=COMPLETED\ Restarts=[1-9] ]] || { tail ./*.log && exit 1; }

tdsweep run trial.yaml --db undisturbed.db &>/dev/null
rows() { tdsweep sql --db "$1" --format csv "SELECT steps, seed, sq_error, msve FROM results ORDER BY 1, 2"; }
diff <(rows undisturbed.db) <(rows "$folder/trial.db")
echo "deploy: the requeued sweep has the rows of an undisturbed one"
