package store

import (
	"fmt"
	"math"
	"os"
	"slices"
	"syscall"
	"time"

	"tdsweep/pkg/sweep"
	"tdsweep/pkg/usererr"
)

// State is where a sweep stands.
type State string

// The states of a sweep.
const (
	Active    State = "active" // it has jobs to do, whether or not anything is serving it
	Paused    State = "paused"
	Cancelled State = "cancelled"
	Done      State = "done"
	Failed    State = "failed" // every job has ended, and some without results
)

// Work is an amount of computing.
type Work struct {
	Jobs, Runs int64
	Exact      int64   // values of mse_exact
	Seconds    float64 // estimated, on one core
}

func (w *Work) add(more Work) {
	w.Jobs += more.Jobs
	w.Runs += more.Runs
	w.Exact += more.Exact
	w.Seconds += more.Seconds
}

// Definition is what a submission says of its sweep.
type Definition struct {
	Name      string
	Parent    int64  // the sweep whose leaders this one confirms, or 0
	Spec      string // the spec's text
	Overrides []string
	Version   string // of the program
	Priority  int
	Delta     float64
	Seeds     sweep.Seeds // in a Sweep, every seed that any submission has asked for
}

// Sweep is a sweep as last submitted, and its progress.
type Sweep struct {
	Definition
	ID     int64
	State  State
	Served bool // a live coordinator is to serve it

	HasStates bool  // of long jobs
	Adaptive  bool  // its strategy may plan more
	RoundDue  bool  // and has the results that it needs for that
	Race      *Race // nil outside one

	Configs, Runs, Diverged int64 // stored
	Planned, Finished       Work  // of its current plans
	FailedJobs              int64
	SetAside                int64   // runs that a done sweep lacks of an earlier, interrupted submission
	Rate                    float64 // runs a second, while it is running
	Created, Submitted      time.Time

	workRate    float64
	coordinator *Coordinator
	submitter   int
}

// Running reports whether a coordinator is at work on the sweep.
func (s Sweep) Running() bool { return s.State == Active && s.Served }

// Wanted reports whether anything is waiting for the sweep's current plans: a coordinator that
// serves them, or another process that has just submitted them and is about to.
func (s Sweep) Wanted() bool {
	const startUp = 10 * time.Second
	switch {
	case s.State != Active && s.State != Paused:
		return false
	case s.Served:
		return true
	case s.submitter == os.Getpid() || time.Since(s.Submitted) > startUp:
		return false
	}
	process, err := os.FindProcess(s.submitter)
	return err == nil && process.Signal(syscall.Signal(0)) == nil
}

// Status is the state in the word that users see.
func (s Sweep) Status() string {
	switch {
	case s.Running() && s.coordinator != nil && s.coordinator.Suspended():
		return "suspended"
	case s.Running():
		return "running"
	case s.State == Active:
		return "stopped"
	case s.SetAside > 0:
		return "partial"
	}
	return string(s.State)
}

// Stalled says why a running sweep cannot advance, if it cannot.
func (s Sweep) Stalled() string {
	switch c := s.coordinator; {
	case !s.Running() || c == nil:
	case c.Suspended():
		return fmt.Sprintf("waiting for process %d, which is suspended", c.PID)
	case len(c.workers) == 0:
		return "waiting for a worker"
	}
	return ""
}

// most is the planned work, and the most that a race may add to it.
func (s Sweep) most() Work {
	if s.Race != nil && s.Adaptive {
		s.Planned.add(s.Race.Later)
	}
	return s.Planned
}

// RunsLeft counts the runs that were asked for and are not stored.
func (s Sweep) RunsLeft() int64 { return s.most().Runs - s.Finished.Runs + s.SetAside }

// Fraction is the finished share of the planned work.
func (s Sweep) Fraction() float64 {
	switch {
	case s.SetAside > 0:
		return float64(s.Runs) / float64(s.Runs+s.SetAside)
	case s.State == Done:
		return 1
	case s.Planned.Seconds > 0:
		return min(1, s.Finished.Seconds/s.most().Seconds)
	}
	return 0
}

// TimeLeft estimates how long a running sweep has to go, once it has a rate.
func (s Sweep) TimeLeft() (time.Duration, bool) {
	if s.workRate <= 0 {
		return 0, false
	}
	seconds := max(0, s.most().Seconds-s.Finished.Seconds) / s.workRate
	return time.Duration(min(seconds*float64(time.Second), math.MaxInt64/2)), true
}

// jobsOfPlan selects the jobs j of plan p by the range of their ids.
const jobsOfPlan = `j.id >= p.id << 32 AND j.id < (p.id + 1) << 32`

// savedSeconds is the part of job j's progress that outlasts its worker.
const savedSeconds = `(SELECT min(j.seconds_done, progress * seconds_per_seed * seeds_per_job)
	FROM checkpoints k, blocks b WHERE k.job_id = j.id AND b.id = j.block_id)`

func sumOfJobs(column string) string {
	return `(SELECT coalesce(sum(` + column + `), 0) FROM jobs j WHERE ` + jobsOfPlan + `)`
}

func (db *DB) sweeps(condition string, args ...any) ([]Sweep, error) {
	coordinator, err := db.Coordinator()
	if err != nil {
		return nil, err
	}
	copied, _ := db.Copy()
	var all []Sweep
	var s Sweep
	var term int64
	var raced bool
	var computed, saved float64 // seconds, within open jobs
	err = db.each(`SELECT s.id, name, parent_id, spec, overrides, version, priority, delta, seeds, state, term, s.id IN (SELECT sweep_id FROM races),
			coalesce(max(follow_up), 0), coalesce(min(CASE WHEN follow_up THEN p.id END) < coalesce(min(CASE WHEN jobs_done < jobs THEN p.id END), 9e999), 0),
			(SELECT coalesce(sum(configs), 0) FROM studies WHERE sweep_id = s.id), s.runs, diverged,
			coalesce(sum(jobs), 0), coalesce(sum(p.runs), 0), coalesce(sum(exact), 0), total(seconds),
			coalesce(sum(jobs_done), 0), coalesce(sum(runs_done + `+sumOfJobs("early_runs")+`), 0), coalesce(sum(exact_done), 0),
			total(seconds_done), total(`+sumOfJobs("j.seconds_done")+`), total(`+sumOfJobs(savedSeconds)+`),
			EXISTS (SELECT 1 FROM checkpoints WHERE sweep_id = s.id), sum(`+sumOfJobs("failed")+`), iif(state = 'done', set_aside, 0), run_rate, work_rate, submitter, created, submitted
		FROM sweeps s LEFT JOIN plans p ON p.sweep_id = s.id WHERE `+condition+` GROUP BY s.id ORDER BY submitted`, args,
		[]any{&s.ID, &s.Name, &s.Parent, &s.Spec, jsonOf(&s.Overrides), &s.Version, &s.Priority, &s.Delta, &seedsColumn{value: &s.Seeds},
			&s.State, &term, &raced, &s.Adaptive, &s.RoundDue, &s.Configs, &s.Runs, &s.Diverged,
			&s.Planned.Jobs, &s.Planned.Runs, &s.Planned.Exact, &s.Planned.Seconds,
			&s.Finished.Jobs, &s.Finished.Runs, &s.Finished.Exact, &s.Finished.Seconds, &computed, &saved, &s.HasStates,
			&s.FailedJobs, &s.SetAside, &s.Rate, &s.workRate, &s.submitter, asTime{&s.Created}, asTime{&s.Submitted}},
		func() {
			s.Served = coordinator != nil && (coordinator.ServesAll || coordinator.term == term)
			s.Served = s.Served || copied.Live
			if !s.Served || s.State == Cancelled {
				computed = saved
			}
			s.Finished.Seconds += computed
			s.coordinator = coordinator
			if !s.Running() || s.Stalled() != "" {
				s.Rate, s.workRate = 0, 0
			}
			if s.Race = nil; raced {
				s.Race = new(Race)
			}
			all = append(all, s)
		})
	for i := 0; i < len(all) && err == nil; i++ {
		if all[i].Race != nil {
			all[i].Race, err = db.Race(all[i].ID)
		}
	}
	return all, err
}

// Sweeps returns every sweep, the one submitted last at the end.
func (db *DB) Sweeps() ([]Sweep, error) { return db.sweeps(`true`) }

// SweepByID returns a sweep, or ErrNoSweep once it has been removed.
func (db *DB) SweepByID(id int64) (Sweep, error) {
	found, err := db.sweeps(`s.id = ?`, id)
	if err != nil {
		return Sweep{}, err
	}
	if len(found) == 0 {
		return Sweep{}, db.errRemoved()
	}
	return found[0], nil
}

func (db *DB) errRemoved() error {
	return kindError{fmt.Errorf("the sweep has been removed from %s", db.name), ErrNoSweep}
}

// Sweep returns the sweep of that name or, for "", the latest that confirms no other.
func (db *DB) Sweep(name string) (Sweep, error) {
	all, err := db.Sweeps()
	if err != nil {
		return Sweep{}, err
	}
	var names []string
	for _, s := range slices.Backward(all) {
		if s.Name == name || name == "" && s.Parent == 0 {
			return s, nil
		}
		names = append(names, s.Name)
	}
	message := "no sweeps yet: start one with `tdsweep run SPEC`"
	if len(names) > 0 {
		message = fmt.Sprintf("no sweep is named %q%s (`tdsweep status` lists them all)", name, usererr.DidYouMean(name, names))
	}
	return Sweep{}, kindError{usererr.Errorf(db.name, 0, "%s", message), ErrNoSweep}
}

// A Standing is how far the work of one submission has come.
type Standing int

// The standings of a submission.
const (
	Replaced   Standing = iota // the sweep no longer has a plan of the submission's
	Unfinished                 // its own plans are
	Behind                     // its own are finished, but not the earlier ones, on which it may count
	Finished
)

// Standing returns that of the submission whose plans have this fingerprint.
func (db *DB) Standing(sweepID int64, fingerprint string) (standing Standing, err error) {
	err = db.each(`SELECT CASE WHEN count(*) = 0 THEN ?3 WHEN max(open AND fingerprint = ?2) THEN ?4 WHEN max(open) THEN ?5 ELSE ?6 END
		FROM (SELECT fingerprint, jobs_done < jobs OR follow_up AS open FROM plans
			WHERE sweep_id = ?1 AND id <= (SELECT max(id) FROM plans WHERE sweep_id = ?1 AND fingerprint = ?2))`,
		[]any{sweepID, fingerprint, Replaced, Unfinished, Behind, Finished}, []any{&standing}, func() {})
	return standing, err
}

// seedsColumn scans a set of seeds. Neighbouring rows mostly hold the same set, and then share it.
type seedsColumn struct {
	value  *sweep.Seeds
	text   string
	parsed sweep.Seeds
}

func (c *seedsColumn) Scan(column any) (err error) {
	if text, _ := column.(string); text != c.text {
		c.text = text
		c.parsed, err = sweep.ParseSeeds(text)
	}
	*c.value = c.parsed
	return err
}
