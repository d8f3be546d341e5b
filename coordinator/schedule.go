package coordinator

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"log/slog"
	"math"
	"slices"
	"time"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
)

const (
	// longJob, in seconds, is too long to queue ahead of a free thread: a sweep
	// that comes later would have to wait behind it.
	longJob = 2.0
	// No more jobs are offered while pauseBytes of results wait for SQLite, or
	// floodBytes are due within half a second, which is more than it can take.
	// Past refuseBytes, workers are told to keep their results for now.
	pauseBytes  = 16 << 20
	floodBytes  = 48 << 20
	refuseBytes = 96 << 20
)

// A phase is where an open job stands.
type phase int

const (
	ready   phase = iota // in its sweep's line
	awaited              // found open at start-up: a worker may yet say that it has it
	offered              // in the queue
	running              // claimed
	storing              // its results are on their way to SQLite
	failing              // a failed attempt is on its way to SQLite
	closed
)

type job struct {
	store.Job
	key      queue.Key
	sweep    *sweep
	phase    phase
	age      int     // ticks while awaited or offered
	holds    []*hold // while running
	copies   copies
	failures int           // reported to this coordinator
	waiters  []func(error) // reports to answer once it is stored

	done, saved float64 // the share that a worker has computed, and that its stored state holds
	saves       int     // states stored by this coordinator
	mustSave    bool    // the coordinator is stopping, and waits for its state
}

// alone reports whether the job is under so much suspicion that nothing may run beside it.
func (j *job) alone() bool { return j.Attempts >= aloneAfter || j.failures == maxFailures-1 }

// due returns the job's share of the bytes that will arrive within half a second.
func (j *job) due() int {
	if j.phase != offered && j.phase != running {
		return 0
	}
	bytes := queue.RunsBytes(j.Configs*len(j.Seeds), thetaDim(j.Job))
	return int(float64(bytes) / max(1, 2*j.Seconds))
}

func thetaDim(j store.Job) int {
	if j.KeepTheta {
		return j.Dim
	}
	return 0
}

// keyOf is the same after a restart, and differs for any other job of any database.
func keyOf(j store.Job) queue.Key {
	sum := sha256.Sum256(fmt.Append(nil, j.Nonce, j.ID, j.Block, j.Configs, len(j.Seeds), j.Seeds[:min(1, len(j.Seeds))]))
	return queue.Key(hex.EncodeToString(sum[:8]))
}

type sweep struct {
	store.Sweep
	line      []*job // the ready jobs
	open      int    // jobs in any phase
	exhausted bool   // the database had no further job to open
	served    float64
	history   []sample
}

func (w *sweep) weight() float64 { return math.Exp2(float64(w.Priority)) }

// A schedule is everything that the coordinator knows of jobs and workers. It
// does no I/O and reads no clock; losing it loses nothing.
type schedule struct {
	log      *slog.Logger
	instance string    // random and constant
	saveOver float64   // the estimated seconds past which a job is worth saving
	now      time.Time // as its caller last set it
	stopping bool
	sweeps   []*sweep
	jobs     map[queue.Key]*job
	members  map[string]*member
	threads  int             // of all members
	count    [closed + 1]int // jobs by phase
	clock    float64         // the `served` of the sweep whose job was offered last

	writes       []write // for the database, in order
	unstored     int     // bytes of results not yet committed
	due          int     // of all jobs
	starved      int     // ticks for which offers have gone unclaimed beside an idle thread
	shortWaiting bool    // a short job was in the queue at the last tick
	totals       Totals
}

func newSchedule(log *slog.Logger, lease time.Duration) *schedule {
	return &schedule{log: log, instance: rand.Text(), saveOver: queue.LongJob(lease).Seconds(), jobs: map[queue.Key]*job{}, members: map[string]*member{}}
}

func (s *schedule) add(w *sweep, stored store.Job, start phase) {
	key := keyOf(stored)
	if s.jobs[key] != nil {
		return
	}
	j := &job{Job: stored, key: key, sweep: w, phase: start}
	s.jobs[key] = j
	s.count[start]++
	w.open++
	if start == ready {
		w.line = append(w.line, j)
	}
}

// move is the only way for a job to change phase.
func (s *schedule) move(j *job, to phase) {
	w := j.sweep
	switch j.phase {
	case closed:
		return
	case ready:
		i := slices.Index(w.line, j)
		w.line = slices.Delete(w.line, i, i+1)
	case running:
		for _, h := range j.holds {
			delete(h.member.jobs, j.key)
		}
		j.holds, j.copies, j.done = nil, copies{offer: j.copies.offer}, 0
	}
	s.count[j.phase]--
	s.count[to]++
	s.due -= j.due()
	j.phase, j.age = to, 0
	s.due += j.due()
	switch to {
	case ready:
		w.line = slices.Insert(w.line, 0, j) // it has waited longest
	case closed:
		delete(s.jobs, j.key)
		w.open--
	}
}

// dispatch chooses the jobs to offer now: one for each thread, and as many
// short ones again, so that a thread never waits for its next.
//
// Sweeps take turns by start-time fair queueing. Each counts the seconds of work
// that it has been served, over its weight, and the lowest count goes next. A
// newcomer starts from the present count, so it goes first but is owed nothing.
func (s *schedule) dispatch() (offers []queue.Offer) {
	for !s.stopping && s.unstored < pauseBytes && s.due < floodBytes {
		out := s.count[offered] + s.count[running]
		if out >= 2*s.threads {
			break
		}
		var next *sweep
		for _, w := range s.sweeps {
			if w.State == store.Active && len(w.line) > 0 && (next == nil || w.served < next.served) {
				next = w
			}
		}
		if next == nil {
			return append(offers, s.offerCopies()...)
		}
		if out >= s.threads && next.line[0].Seconds > longJob {
			break
		}
		j := next.line[0]
		s.clock = max(s.clock, next.served)
		next.served = s.clock + j.Seconds/next.weight()
		s.move(j, offered)
		offers = append(offers, queue.Offer{Job: j.key})
	}
	return offers
}

// lacks returns how many more jobs of the sweep to record in the database.
// They are opened in batches, ahead of need, since each batch costs a commit.
func (s *schedule) lacks(w *sweep) int {
	reserve := 2*s.threads + 8
	if w.State != store.Active || w.exhausted || len(w.line) >= reserve {
		return 0
	}
	return 2 * reserve
}

func (s *schedule) lacksJobs() bool {
	return slices.ContainsFunc(s.sweeps, func(w *sweep) bool { return s.lacks(w) > 0 })
}

// follow adopts the database's list of sweeps, and returns those whose open
// jobs must be read again. Jobs of a paused sweep finish, but no more start.
func (s *schedule) follow(stored []store.Sweep) (changed []*sweep) {
	old := map[int64]*sweep{}
	for _, w := range s.sweeps {
		old[w.ID] = w
	}
	s.sweeps = s.sweeps[:0]
	for _, now := range stored {
		w := old[now.ID]
		wanted := now.State == store.Active && now.Served || now.State == store.Paused && (now.Served || w != nil)
		if !wanted {
			continue
		}
		delete(old, now.ID)
		if w == nil {
			w = new(sweep)
		}
		if now.State != w.State {
			s.log.Info("serving a sweep", "sweep", now.Name, "state", now.Status(), "runs_left", now.Planned.Runs-now.Finished.Runs)
		}
		if now.State != w.State || now.Planned != w.Planned || !now.Submitted.Equal(w.Submitted) || w.open == 0 && now.State == store.Active {
			w.exhausted = false
			changed = append(changed, w)
		}
		w.Sweep = now
		s.sweeps = append(s.sweeps, w)
	}
	for _, now := range stored {
		if old[now.ID] != nil {
			s.log.Info("a sweep has ended", "sweep", now.Name, "state", now.Status())
		}
	}
	for _, w := range old {
		s.reload(w, nil, ready)
	}
	return changed
}

// reload makes a sweep's jobs those that the database has open.
func (s *schedule) reload(w *sweep, open []store.Job, start phase) {
	listed := map[queue.Key]bool{}
	for _, stored := range open {
		listed[keyOf(stored)] = true
		s.add(w, stored, start)
	}
	for _, j := range s.jobs {
		switch {
		case j.sweep != w:
		case !listed[j.key]:
			s.move(j, closed)
		case j.phase == offered && w.State != store.Active:
			s.move(j, ready)
		}
	}
}
