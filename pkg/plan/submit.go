package plan

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"tdsweep/pkg/memory"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/table"
)

// Submission is an account of what was submitted.
type Submission struct {
	SweepID     int64
	Name        string
	Fingerprint string // of its plans
	Configs     int64
	Seeds       sweep.Seeds
	Runs        int64 // asked for; in a race, the most
	Stored      int64 // of those, already there
	Steps       int64 // the largest t asked for
	Race        bool
	Adding      bool // something is missing, if only θ or an exact error
	Resumed     bool // it took up a stored plan
	Notes       []string

	ConfigIDs []int64 // from Confirm alone: the copies, in the order of the originals

	prepared *Prepared
}

// String gives the account in one line.
func (s *Submission) String() string {
	text := fmt.Sprintf("%s: %s", s.Name, table.Count(s.Configs, "configuration"))
	if s.Race {
		text = fmt.Sprintf("%s: a race of %s, on up to %s", s.Name, table.Count(s.Configs, "configuration"), table.Count(s.Seeds.Len(), "seed"))
	} else if s.Runs > 0 {
		text += fmt.Sprintf(" × %s = %s", table.Count(s.Seeds.Len(), "seed"), table.Count(s.Runs, "run"))
	}
	switch {
	case s.Stored == 0:
	case !s.Adding:
		text += ", all already stored"
	case s.Stored == s.Runs:
		text += ", all already stored but for θ or the exact error"
	case s.Race:
		text += fmt.Sprintf(", %s already stored", table.Count(s.Stored, "run"))
	default:
		text += fmt.Sprintf(", %s already stored", humanize.Comma(s.Stored))
	}
	if s.Resumed {
		text += " (resuming)"
	}
	return text
}

// Submit stores the configurations and plans whatever they lack, and offers the sweep to the
// coordinator. If nothing is missing, the sweep is done at once.
//
// A spec whose plan is unfinished takes that plan up again, so that its results are those of an
// undisturbed run. Any other spec joins the plans that are being served, and replaces those that are not.
func (p *Prepared) Submit(ctx context.Context, db *store.DB, version string) (*Submission, error) {
	submission, _, err := p.submit(ctx, db, version)
	return submission, err
}

func (p *Prepared) submit(ctx context.Context, db *store.DB, version string) (*Submission, *survey, error) {
	if err := p.checkMemory(); err != nil {
		return nil, nil, err
	}
	before, sweepID, err := p.storedStudies(db)
	if err == nil && p.spec.Explores {
		err = p.keepNames(db, sweepID, before)
	}
	if err != nil {
		return nil, nil, err
	}
	for {
		submission, s, err := p.trySubmit(ctx, db, version)
		if err == nil {
			submission.Notes = append(submission.Notes, s.nameNotes(before)...)
		}
		if !errors.Is(err, store.ErrConflict) { // a conflict means that another process has made progress
			return submission, s, err
		}
	}
}

// checkMemory refuses a problem that was solved, but whose stored form, copy for a worker and
// tables for sampling will not fit beside it.
func (p *Prepared) checkMemory() error {
	var most int64
	for _, s := range p.studies {
		process := s.analysis.Process
		most = max(most, 96*int64(len(process.Transitions))+24*int64(len(process.Features.Values)))
	}
	return memory.Check("running its largest problem", most)
}

// keepNames has the problems that are stored go by the names and parameters that they have,
// so that an override such as problem.seed=3 renames nothing.
func (p *Prepared) keepNames(db *store.DB, sweepID int64, stored []store.Study) error {
	problems, _, err := storedProblems(db, sweepID)
	for i, s := range p.studies {
		if was, ok := problems[stored[i].ID]; ok {
			s.problem.Name, s.problem.Family, s.problem.Parameters = was.Name, was.Family, was.Parameters
		}
	}
	return err
}

// storedStudies finds the stored study of each problem, or leaves it zero, and the sweep's id, or 0.
func (p *Prepared) storedStudies(db *store.DB) ([]store.Study, int64, error) {
	if db == nil {
		return make([]store.Study, len(p.studies)), 0, nil
	}
	s, err := db.Sweep(p.definition.Name)
	if errors.Is(err, store.ErrNoSweep) {
		return p.storedStudies(nil)
	} else if err != nil {
		return nil, 0, err
	}
	studies, err := db.Studies(s.ID)
	return store.MatchStudies(studies, p.problems()), s.ID, err
}

func (p *Prepared) trySubmit(ctx context.Context, db *store.DB, version string) (*Submission, *survey, error) {
	change := store.Submission{Definition: p.definition}
	change.Definition.Version = version
	processes := make([]*mrp.Process, len(p.studies))
	for i, s := range p.studies {
		processes[i] = s.analysis.Process
	}
	sweepID, stored, err := db.Enrol(change.Definition, p.problems(), processes)
	if err != nil {
		return nil, nil, err
	}
	current, err := db.SweepByID(sweepID)
	if err != nil {
		return nil, nil, err
	}
	race, err := db.Race(sweepID)
	if err != nil {
		return nil, nil, err
	}
	if change.Spec, err = db.SpecRecord(sweepID); err != nil {
		return nil, nil, err
	}
	if err := p.refreshTheory(ctx, db, sweepID); err != nil {
		return nil, nil, err
	}
	lengths := p.lengths()
	s, err := p.survey(ctx, db, sweepID, stored, p.record(&change.Spec, len(lengths)), nil)
	if err != nil {
		return nil, nil, err
	}
	submission, err := s.decide(ctx, current, race, &change)
	if err != nil {
		return nil, nil, err
	}
	submission.Steps = slices.Max(lengths)
	change.Whole = s.scope == wholeSpec
	for _, v := range s.inventories {
		if change.Studies = append(change.Studies, v.stored.ID); p.exactOnly() {
			change.List = append(change.List, v.unlisted...)
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	return submission, s, db.Submit(current, change)
}

// lengths lists the values of t.
func (p *Prepared) lengths() (lengths []int64) {
	seen := map[int64]bool{}
	for _, s := range p.studies {
		for _, c := range s.configs.All() {
			if n := len(lengths); (n == 0 || lengths[n-1] != c.Steps) && !seen[c.Steps] {
				seen[c.Steps], lengths = true, append(lengths, c.Steps)
			}
		}
	}
	return lengths
}

// record brings up to date what the sweep remembers of its spec, and says how the submission bears on that.
func (p *Prepared) record(r *store.SpecRecord, lengths int) scope {
	var runs float64
	for _, s := range p.studies {
		runs += float64(s.configs.Len()) * float64(max(1, p.definition.Seeds.Len())) / float64(lengths)
	}
	if p.spec.Path != "" {
		r.Path = p.spec.Path
	}
	switch {
	case !p.spec.Explores:
		r.RunsPerT = runs
		return wholeSpec
	case runs < r.RunsPerT*(1-1e-9):
		return exploration
	}
	r.RunsPerT = runs
	return addition
}

// decide says which of the sweep's plans stay, and adds a round unless they are this submission's own.
func (s *survey) decide(ctx context.Context, current store.Sweep, race *store.Race, change *store.Submission) (*Submission, error) {
	fingerprints, err := s.db.Fingerprints(current.ID)
	if err != nil {
		return nil, err
	}
	if current.State == store.Done {
		fingerprints = nil
	}
	own := s.fingerprint()
	if race != nil {
		change.RoundRead, change.Resumes = race.Round, !race.Finished && race.Fingerprint == own
	}
	// A plan counts on those before it. If nobody waits for them, it stays only where they are all its own.
	change.Keep = len(fingerprints)
	if other := slices.IndexFunc(fingerprints, func(f string) bool { return f != own }); other >= 0 && !current.Wanted() {
		change.Keep, change.Resumes = other, false
	}
	if slices.Contains(fingerprints[:change.Keep], own) && (s.spec.Race == nil || change.Resumes) {
		if !change.Resumes {
			change.Marks = s.marks(nil)
		}
		submission := s.account(grid{s})
		submission.Resumed, submission.Adding = true, true
		return s.noteEndOf(race, change, submission), nil
	}
	if change.Resumes = false; !current.Wanted() {
		change.Keep = 0
	}

	strategy := s.strategy()
	if err := strategy.catchUp(ctx); err != nil {
		return nil, err
	}
	submission := s.account(strategy)
	if change.Keep > 0 {
		if err := s.leaveToPlans(); err != nil {
			return nil, err
		}
	}
	if change.Plan, change.Round, err = strategy.round(ctx); err != nil {
		return nil, err
	}
	submission.Fingerprint = change.Plan.Fingerprint
	return s.noteEndOf(race, change, submission), nil
}

func (s *survey) noteEndOf(race *store.Race, change *store.Submission, submission *Submission) *Submission {
	if race != nil && !race.Finished && !change.Resumes && race.Fingerprint != submission.Fingerprint {
		submission.Notes = append(submission.Notes, fmt.Sprintf("this ends an unfinished race, in round %d of %d; its own spec takes it up again", race.Round, race.Rounds))
	}
	return submission
}

// account counts what is asked for and what is stored, once the strategy has caught up.
func (s *survey) account(strategy strategy) *Submission {
	a := &Submission{SweepID: s.sweepID, Name: s.definition.Name, Fingerprint: s.fingerprint(),
		Seeds: s.definition.Seeds, Race: s.spec.Race != nil, prepared: s.Prepared}
	a.Adding = s.lacks(strategy.most())
	for _, v := range s.inventories {
		a.Configs += int64(v.configs.Len())
		a.Stored += v.storedRuns
	}
	a.Runs = a.Configs * a.Seeds.Len()
	return a
}

// nameNotes says where a problem's rows are under another name than the spec gives, or than they had.
func (s *survey) nameNotes(before []store.Study) []string {
	var notes problemNotes
	for i, v := range s.inventories {
		switch name := v.stored.Name; {
		case before[i].Configs > 0 && before[i].Name != name:
			notes.add(&v.problem, fmt.Sprintf("it is the very problem that was stored as %s, so nothing is run again, and those rows are now named %s", before[i].Name, name))
		case name != v.problem.Name && strings.HasPrefix(name, v.problem.Name+"@"):
			notes.add(&v.problem, fmt.Sprintf("it differs from an earlier problem of that name, so it is stored as %s", name))
		}
	}
	return notes.lines()
}
