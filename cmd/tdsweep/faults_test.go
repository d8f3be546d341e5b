//go:build unix

package main

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
)

var (
	soakFaults = flag.Int("soak", 0, "make TestSoak inject at least this many faults")
	soakSeed   = flag.Uint64("soak-seed", 1, "the seed of TestSoak")
	natsServer = flag.String("nats-server", "", "use this program as the external broker")
	otherBuild = flag.String("worker", "", "make TestOtherBuild compute with this command, such as an emulator and a cross-build")
)

// testLease is the one setting that shortens every timing of the protocol.
const testLease = 400 * time.Millisecond

// faultSpec has many short jobs, diverged runs and stored θ.
const faultSpec = `
problem:
  - {kind: garnet, states: 30, features: {kind: gaussian, dim: 6}}
  - {kind: two-state}
steps: [1000, 60000]
seeds: 32
store_theta: true
grid:
  beta: [0.5, 0.8, 0.9, 0.99]
  gamma: [0.001, 0.01, 0.05, 30]
  lambda: [0, 0.01]
  sampling: [iid, markov]
`

var undisturbed struct {
	sync.Mutex
	fingerprint string
}

// undisturbedResults runs faultSpec once, on one thread and no network.
func undisturbedResults(t testing.TB) string {
	undisturbed.Lock()
	defer undisturbed.Unlock()
	if undisturbed.fingerprint == "" {
		s := newSite(t, faultSpec)
		s.do("run", "sweep.yaml", "--threads", "1")
		undisturbed.fingerprint = s.fingerprint(s.database())
	}
	return undisturbed.fingerprint
}

func (s site) checkResults() {
	s.Helper()
	if got, want := s.fingerprint(s.database()), undisturbedResults(s); got != want {
		s.Fatalf("results are %s, but an undisturbed sweep has %s", got, want)
	}
}

func TestSameBitsAtAnyThreadCountAndOnEitherKernel(t *testing.T) {
	t.Parallel()
	s := newSite(t, faultSpec)
	s.spawn([]string{"GODEBUG=cpu.avx2=off"}, "tdsweep", "version").exits(0, "portable")
	s.spawn([]string{"GODEBUG=cpu.avx2=off"}, "tdsweep", "run", "sweep.yaml", "--threads", "7").exits(0, "complete")
	s.checkResults()
}

func TestSameBitsAcrossKillAndInterrupt(t *testing.T) {
	t.Parallel()
	signals := []syscall.Signal{syscall.SIGKILL, syscall.SIGINT, syscall.SIGKILL}
	for len(signals) > 0 { // again if a sweep ends before its signal arrives
		s := newSite(t, faultSpec)
		for stored := int64(0); len(signals) > 0; signals = signals[1:] {
			run := s.start("run", "sweep.yaml", "--threads", fmt.Sprint(len(signals)))
			db := s.database()
			seen := awaitSweep(t, db, "progress", func(w store.Sweep) bool { return w.Runs > stored }).Runs
			run.signal(signals[0])
			<-run.exited
			now := awaitSweep(t, db, "the sweep", func(store.Sweep) bool { return true })
			if now.State == store.Done {
				break
			}
			if signals[0] == syscall.SIGINT {
				run.exits(exitInterrupted, "the same command resumes")
			}
			if stored = now.Runs; stored < seen {
				t.Fatalf("%d runs are stored after %v, but %d were before", stored, signals[0], seen)
			}
		}
		s.do("run", "sweep.yaml")
		s.checkResults()
	}
}

func TestOtherBuild(t *testing.T) {
	command := strings.Fields(*otherBuild)
	if len(command) == 0 {
		t.Skip("give -worker COMMAND")
	}
	s := newSite(t, faultSpec)
	_, token := s.listen(queue.DefaultLease)
	worker := s.spawn([]string{"TDSWEEP_JOIN=" + token}, command[0], append(command[1:], "worker")...)
	t.Log(worker.await("joined.*", 1))
	<-s.start("run", "sweep.yaml").exited // emulation may outlast the usual patience
	s.checkResults()
}

type topology int

const (
	ownBroker topology = iota
	externalBroker
	threeNodes
)

// A rig is a coordinator and two workers, at work on faultSpec.
type rig struct {
	site
	topology    topology
	random      *rand.Rand
	db          *store.DB
	coordinator *process
	workers     [2]*process
	broker      *process
	cluster     *cluster
	toBroker    *relay // the workers' network
	uplink      *relay // the coordinator's, to an external broker
}

func startRig(t *testing.T, layout topology, random *rand.Rand) *rig {
	r := &rig{site: newSite(t, faultSpec), topology: layout, random: random}
	r.toBroker, r.uplink = newRelay(r.site), newRelay(r.site)
	switch layout {
	case externalBroker:
		r.replaceBroker()
	case threeNodes:
		r.cluster = startCluster(r.site)
	}
	r.startCoordinator()
	r.db = r.database()
	r.do("run", "sweep.yaml", "--detach")
	for i := range r.workers {
		r.startWorker(i)
	}
	return r
}

func (r *rig) replaceBroker() {
	var address string
	r.broker, address = r.startBroker(plainBroker)
	r.toBroker.with(func() { r.toBroker.target = address })
	r.uplink.with(func() { r.uplink.target = address })
}

func (r *rig) startCoordinator() {
	args := []string{"coordinator", "--threads", "0", "--lease", testLease.String(), "--log-level", "debug"}
	switch r.topology {
	case ownBroker:
		args = append(args, "--listen", "127.0.0.1:0", "--advertise", r.toBroker.address())
	case externalBroker:
		args = append(args, "--nats", r.uplink.address(), "--fleet", "lab")
	case threeNodes:
		args = append(append(args, r.cluster.flags("coordinator")...), "--fleet", "lab")
	}
	r.coordinator = r.start(args...)
	r.coordinator.await("tdsweep worker", 1)
	if r.topology == ownBroker {
		address := r.coordinator.await(`listening address=(\S+)`, 1)
		r.toBroker.with(func() { r.toBroker.target = address })
	}
}

func (r *rig) startWorker(i int) {
	args := []string{"worker", "--threads", "1"}
	switch r.topology {
	case ownBroker:
		args = append(args, "--join", r.do("token"))
	case externalBroker:
		args = append(args, "--nats", r.toBroker.address(), "--fleet", "lab")
	case threeNodes:
		args = append(append(args, r.cluster.flags("worker")...), "--fleet", "lab")
	}
	r.workers[i] = r.start(args...)
}

// freeze stops processes for longer than a lease.
func freeze(processes ...*process) {
	for _, p := range processes {
		p.signal(syscall.SIGSTOP)
		defer p.signal(syscall.SIGCONT)
	}
	time.Sleep(testLease * 3 / 2)
}

var faults = map[string]func(*rig){
	"kill a worker": func(r *rig) {
		i := r.random.IntN(len(r.workers))
		r.workers[i].kill()
		r.startWorker(i)
	},
	"stop a worker": func(r *rig) {
		i := r.random.IntN(len(r.workers))
		r.workers[i].await("joined", 1)
		r.workers[i].signal(syscall.SIGTERM)
		r.workers[i].exits(0, "")
		r.startWorker(i)
	},
	"freeze a worker":        func(r *rig) { freeze(r.workers[r.random.IntN(len(r.workers))]) },
	"freeze both workers":    func(r *rig) { freeze(r.workers[:]...) },
	"kill the coordinator":   func(r *rig) { r.coordinator.kill(); r.startCoordinator() },
	"freeze the coordinator": func(r *rig) { freeze(r.coordinator) },
	"cut the workers off":    func(r *rig) { r.toBroker.cut() },
	"black-hole the workers": func(r *rig) { r.toBroker.blackHole(testLease) },
	"cut the uplink":         func(r *rig) { r.uplink.cut() },
	"black-hole the uplink":  func(r *rig) { r.uplink.blackHole(testLease) },
	"kill and wipe the broker": func(r *rig) {
		r.broker.kill()
		r.must(os.RemoveAll(filepath.Join(r.dir, "data")))
		r.replaceBroker()
	},
	"lose a node": func(r *rig) { // one that has led the queue; at most one is down
		leader := r.random.IntN(len(r.cluster.nodes))
		for i, node := range r.cluster.nodes {
			if !node.alive() {
				r.cluster.start(i)
				r.cluster.nodes[i].await("new (JetStream cluster )?metadata leader", 1) // until then it still counts as lost
			} else if regexp.MustCompile(`new stream leader for .*TDSWEEP`).MatchString(node.text()) {
				leader = i
			}
		}
		r.cluster.nodes[leader].kill()
	},
}

var (
	processFaults = []string{"kill a worker", "stop a worker", "freeze a worker", "freeze both workers", "kill the coordinator", "freeze the coordinator"}
	networkFaults = []string{"cut the workers off", "black-hole the workers"}
	brokerFaults  = []string{"cut the uplink", "black-hole the uplink", "kill and wipe the broker"}
)

// awaitJobs waits until that many jobs are stored, or the sweep has ended.
func (r *rig) awaitJobs(n int64) store.Sweep {
	return awaitSweep(r, r.db, "progress", func(w store.Sweep) bool {
		for _, p := range append(r.workers[:], r.coordinator) {
			if !p.alive() {
				r.Fatalf("%s ended by itself: %v", p.cmd.Args[1], p.cmd.ProcessState)
			}
		}
		return w.Finished.Jobs >= n || w.State != store.Active
	})
}

// disturb injects the faults in order, each while jobs are being done, over as
// many sweeps as that takes. Each sweep must then end with the undisturbed results.
func disturb(t *testing.T, layout topology, random *rand.Rand, names []string) {
	for round := 1; len(names) > 0 && !t.Failed(); round++ {
		t.Run(fmt.Sprint("sweep", round), func(t *testing.T) {
			r := startRig(t, layout, random)
			for jobs := int64(0); len(names) > 0; names = names[1:] {
				now := r.awaitJobs(jobs + 1)
				if now.State != store.Active {
					break
				}
				t.Logf("%s, at %d of %d jobs", names[0], now.Finished.Jobs, now.Planned.Jobs)
				faults[names[0]](r)
				jobs = awaitSweep(t, r.db, "the sweep", func(store.Sweep) bool { return true }).Finished.Jobs
			}
			if end := r.awaitJobs(math.MaxInt64); end.State != store.Done {
				t.Fatalf("the sweep is %s", end.State)
			}
			r.checkResults()
		})
	}
}

func TestFaultsLeaveTheSameResults(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		layout topology
		faults []string
	}{
		"own broker":      {ownBroker, slices.Concat(processFaults, networkFaults)},
		"external broker": {externalBroker, append([]string{"kill the coordinator"}, brokerFaults...)},
		"three nodes":     {threeNodes, []string{"lose a node"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			disturb(t, c.layout, rand.New(rand.NewPCG(1, 2)), c.faults)
		})
	}
}

// go test ./cmd/tdsweep -run Soak -soak 500 -timeout 2h -v
func TestSoak(t *testing.T) {
	if *soakFaults == 0 {
		t.Skip("give -soak N")
	}
	random := rand.New(rand.NewPCG(*soakSeed, 0))
	counts := map[string]int{}
	draw := func(share int, from ...[]string) (names []string) {
		all := slices.Concat(from...)
		for range (*soakFaults*share + 99) / 100 {
			names = append(names, all[random.IntN(len(all))])
			counts[names[len(names)-1]]++
		}
		return names
	}
	disturb(t, ownBroker, random, draw(55, processFaults, networkFaults))
	disturb(t, externalBroker, random, draw(40, processFaults, networkFaults, brokerFaults))
	disturb(t, threeNodes, random, draw(5, []string{"lose a node", "lose a node", "kill a worker", "kill the coordinator"}))
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		t.Logf("%4d × %s", counts[name], name)
	}
}
