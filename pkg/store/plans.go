package store

import (
	"cmp"
	"os"
	"slices"
	"time"

	"tdsweep/pkg/sweep"
)

// Block is some configurations of one problem that need the same seeds, or their exact errors.
type Block struct {
	Problem        string
	Exact          bool
	Configs        []int64
	Seeds          sweep.Seeds // none if Exact
	SeedsPerJob    int
	SecondsPerSeed float64 // estimated, on one core; for the whole block if Exact
}

const blockColumns = `b.problem_id, b.exact, b.configs, b.seeds, b.seeds_per_job, b.seconds_per_seed`

func (b *Block) fields() []any {
	return []any{&b.Problem, &b.Exact, jsonOf(&b.Configs), &seedsColumn{value: &b.Seeds}, &b.SeedsPerJob, &b.SecondsPerSeed}
}

// Work is what the block comes to.
func (b *Block) Work() Work { return b.WorkFor(len(b.Configs)) }

// WorkFor is what the block comes to with n configurations.
func (b *Block) WorkFor(n int) Work {
	configs := int64(n)
	if b.Exact {
		return Work{Jobs: 1, Exact: configs, Seconds: b.SecondsPerSeed}
	}
	seeds, each := b.Seeds.Len(), int64(b.SeedsPerJob)
	return Work{Jobs: (seeds + each - 1) / each, Runs: configs * seeds, Seconds: b.SecondsPerSeed * float64(seeds)}
}

// Plan is the work that one request found missing.
type Plan struct {
	Fingerprint string // of what was asked for
	KeepTheta   bool
	ExactOnly   bool // the spec has no seeds, so an exact value alone earns a row in summary
	FollowUp    bool // the next round is due once this plan and those before it are finished
	Blocks      []Block
}

// Work is what the plan comes to.
func (p *Plan) Work() (w Work) {
	for i := range p.Blocks {
		w.add(p.Blocks[i].Work())
	}
	return w
}

// Fingerprints returns those of a sweep's current plans, oldest first.
func (db *DB) Fingerprints(sweepID int64) (all []string, err error) {
	var fingerprint string
	err = db.each(`SELECT fingerprint FROM plans WHERE sweep_id = ? ORDER BY id`, []any{sweepID}, []any{&fingerprint},
		func() { all = append(all, fingerprint) })
	return all, err
}

// EachBlock visits the blocks of an unfinished sweep's plans, done or not.
func (db *DB) EachBlock(sweepID int64, visit func(b Block, keepTheta bool)) error {
	var b Block
	var keepTheta bool
	return db.each(`SELECT `+blockColumns+`, keep_theta FROM plans p JOIN blocks b ON b.plan_id = p.id WHERE sweep_id = ?`,
		[]any{sweepID}, append(b.fields(), &keepTheta), func() { visit(b, keepTheta) })
}

// Submission is a change to a sweep's plans.
type Submission struct {
	Definition Definition
	Spec       SpecRecord
	Keep       int   // how many of the current plans stay, oldest first
	Plan       *Plan // to add, if any
	Round

	RoundRead int     // that the sweep's race had reached when its plans were read; 0 for no race
	Resumes   bool    // the sweep's race is this submission's, and goes on
	Studies   []int64 // those that it asks for, in order
	Whole     bool    // it asks for all that its spec does, so no other study is in that
	List      []int64 // configurations to show in summary for their exact value alone
}

// SpecRecord is what a sweep remembers of its latest spec, besides the text.
type SpecRecord struct {
	Path     string  // as typed
	RunsPerT float64 // how thorough it is: its runs, over its number of values of t
}

// SpecRecord returns that of a sweep.
func (db *DB) SpecRecord(sweepID int64) (r SpecRecord, err error) {
	err = db.each(`SELECT spec_path, spec_runs FROM sweeps WHERE id = ?`, []any{sweepID}, []any{&r.Path, &r.RunsPerT}, func() {})
	return r, err
}

// SpecPath returns the path of a sweep's latest spec as it was typed, or "" if that is not known.
func (db *DB) SpecPath(sweepID int64) (string, error) {
	r, err := db.SpecRecord(sweepID)
	return r.Path, err
}

var insertBlocks = newBulkInsert("INSERT OR FAIL INTO blocks",
	"plan_id, waves, problem_id, exact, configs, seeds, seeds_per_job, seconds_per_seed")

// Submit changes the plans of a sweep, makes it active, retries its failed jobs and offers it to the
// coordinator. The error is ErrConflict if anything was submitted to it, or a round planned, since it was read.
func (db *DB) Submit(read Sweep, s Submission) error {
	d := s.Definition
	return db.transact(durable, func(tx *tx) error {
		if tx.exec(`UPDATE sweeps SET spec = ?, overrides = ?, spec_path = ?, spec_runs = ?, version = ?, priority = ?, delta = ?, seeds = ?,
				submitter = ?, submitted = max(?, (SELECT max(submitted) + 1 FROM sweeps)) WHERE id = ? AND submitted = ?`,
			d.Spec, jsonOf(&d.Overrides), s.Spec.Path, s.Spec.RunsPerT, d.Version, d.Priority, d.Delta, read.Seeds.Union(d.Seeds).String(),
			os.Getpid(), time.Now().UnixMilli(), read.ID, read.Submitted.UnixMilli()) == 0 {
			return ErrConflict
		}
		if tx.integer(`SELECT round FROM races WHERE sweep_id = ?`, read.ID) != int64(s.RoundRead) {
			return ErrConflict
		}
		tx.dropPlans(read.ID, s.Keep)
		if !s.Resumes {
			tx.endRace(read.ID)
		}
		tx.addRound(read.ID, s.Plan, s.Round)
		tx.placeStudies(read.ID, s.Studies, s.Whole)
		if len(s.List) > 0 {
			tx.listConfigs(s.List)
		}
		tx.activate(read.ID)
		return nil
	})
}

// dropPlans deletes all but the first few plans of a sweep.
func (t *tx) dropPlans(sweepID int64, keep int) {
	const dropped = `(SELECT id FROM plans WHERE sweep_id = ? ORDER BY id LIMIT -1 OFFSET ?)`
	var id int64
	var ids []int64
	t.each(`SELECT id FROM `+dropped, []any{sweepID, keep}, []any{&id}, func() { ids = append(ids, id) })
	for _, id := range ids {
		t.setAside(id)
	}
	t.exec(`DELETE FROM jobs WHERE id >> 32 IN `+dropped, sweepID, keep)
	t.exec(`DELETE FROM blocks WHERE plan_id IN `+dropped, sweepID, keep)
	t.exec(`DELETE FROM plans WHERE id IN `+dropped, sweepID, keep)
}

func (t *tx) addPlan(sweepID int64, p *Plan) {
	w := p.Work()
	planID := t.integer(`INSERT INTO plans (sweep_id, fingerprint, keep_theta, exact_only, follow_up, jobs, runs, exact, seconds)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`, sweepID, p.Fingerprint, p.KeepTheta, p.ExactOnly, p.FollowUp, w.Jobs, w.Runs, w.Exact, w.Seconds)
	blocks := slices.Clone(p.Blocks)
	slices.SortStableFunc(blocks, func(a, b Block) int { return cmp.Compare(b.Work().Jobs, a.Work().Jobs) })
	rows := t.inserter(insertBlocks)
	for _, b := range blocks {
		configs, err := jsonOf(&b.Configs).Value()
		t.fail(err)
		rows.add(planID, b.Work().Jobs, b.Problem, b.Exact, configs, b.Seeds.String(), int64(b.SeedsPerJob), b.SecondsPerSeed)
	}
	rows.flush()
}
