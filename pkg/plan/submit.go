package plan

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/theory"
)

// Submission is an account of what was submitted.
type Submission struct {
	SweepID int64
	Name    string
	Configs int64
	Seeds   sweep.Seeds
	Runs    int64 // asked for
	Stored  int64 // of those, already there
	Steps   int64 // the largest t asked for
	Adding  bool  // something is missing, if only θ or an exact error
	Resumed bool  // it took up a stored plan
	Notes   []string

	ConfigIDs []int64 // from Confirm alone: the copies, in the order of the originals
}

// String gives the account in one line.
func (s *Submission) String() string {
	text := fmt.Sprintf("%s: %s", s.Name, count(s.Configs, "configuration"))
	if s.Runs > 0 {
		text += fmt.Sprintf(" × %s = %s", count(s.Seeds.Len(), "seed"), count(s.Runs, "run"))
	}
	switch s.Stored {
	case 0:
	case s.Runs:
		if text += ", all already stored"; s.Adding {
			text += " but for θ or the exact error"
		}
	default:
		text += fmt.Sprintf(", %s already stored", humanize.Comma(s.Stored))
	}
	if s.Resumed {
		text += " (resuming)"
	}
	return text
}

func count(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return humanize.Comma(n) + " " + noun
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

func (p *Prepared) submit(ctx context.Context, db *store.DB, version string) (*Submission, []*gap, error) {
	for {
		submission, gaps, err := p.trySubmit(ctx, db, version)
		if !errors.Is(err, store.ErrConflict) { // a conflict means that another process has made progress
			return submission, gaps, err
		}
	}
}

func (p *Prepared) trySubmit(ctx context.Context, db *store.DB, version string) (*Submission, []*gap, error) {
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
	if err := p.refreshBounds(ctx, db, sweepID); err != nil {
		return nil, nil, err
	}
	gaps, err := p.surveyAll(ctx, db, stored)
	if err != nil {
		return nil, nil, err
	}
	for i, g := range gaps {
		if err := db.AddConfigs(ctx, stored[i], p.unstored(g), g.ids, g.configs, g.predictions); err != nil {
			return nil, nil, err
		}
		if p.exactOnly() {
			change.List = append(change.List, g.unlisted...)
		}
	}
	if err := p.decide(db, current, gaps, &change); err != nil {
		return nil, nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	submission := p.account(gaps, stored)
	submission.SweepID, submission.Resumed = sweepID, change.Plan == nil
	return submission, gaps, db.Submit(current, change)
}

// decide says which of the sweep's plans stay, and cuts a new one unless one of them is this spec's.
func (p *Prepared) decide(db *store.DB, current store.Sweep, gaps []*gap, change *store.Submission) error {
	fingerprints, err := db.Fingerprints(current.ID)
	if err != nil {
		return err
	}
	if current.State == store.Done {
		fingerprints = nil
	}
	fingerprint := p.fingerprint(gaps)
	own := slices.Index(fingerprints, fingerprint)
	change.Keep = own + 1 // a plan counts on those before it, and not on those after
	if current.Wanted() {
		change.Keep = len(fingerprints)
	}
	if own >= 0 {
		return nil
	}
	if change.Keep > 0 {
		if err := p.leaveTo(db, current.ID, gaps); err != nil {
			return err
		}
	}
	change.Plan = p.cut(gaps)
	change.Plan.Fingerprint = fingerprint
	return nil
}

// fingerprint identifies what is asked for, however the spec spells it.
func (p *Prepared) fingerprint(gaps []*gap) string {
	asked := fmt.Appendln(nil, p.definition.Seeds, p.exact, p.keepTheta)
	for _, g := range gaps {
		for _, id := range g.ids {
			asked = binary.AppendVarint(asked, id)
		}
	}
	sum := sha256.Sum256(asked)
	return hex.EncodeToString(sum[:16])
}

func (p *Prepared) problems() []store.Problem {
	problems := make([]store.Problem, len(p.studies))
	for i, s := range p.studies {
		problems[i] = s.problem
	}
	return problems
}

func (p *Prepared) surveyAll(ctx context.Context, db *store.DB, stored []store.Study) ([]*gap, error) {
	gaps := make([]*gap, len(p.studies))
	return gaps, inParallel(ctx, len(gaps), func(i int) (err error) {
		gaps[i], err = p.survey(ctx, db, p.studies[i], stored[i])
		return err
	})
}

func (p *Prepared) account(gaps []*gap, stored []store.Study) *Submission {
	s := &Submission{Name: p.definition.Name, Seeds: p.definition.Seeds}
	for i, g := range gaps {
		s.Configs += int64(len(g.configs))
		s.Stored += g.storedRuns
		for c := range g.configs {
			s.Steps = max(s.Steps, g.configs[c].Steps)
			s.Adding = s.Adding || g.seedSets[g.lacking[c]].Len() > 0 || p.exact && !g.hasExact[c] && theory.ExactApplies(g.configs[c].Config)
		}
		if name := stored[i].Name; name != g.problem.Name && strings.HasPrefix(name, g.problem.Name+"@") {
			s.Notes = append(s.Notes, fmt.Sprintf("%s differs from an earlier problem of that name, so it is stored as %s", g.problem.Name, name))
		}
	}
	s.Runs = s.Configs * s.Seeds.Len()
	return s
}

// refreshBounds brings every stored configuration of the sweep to the spec's δ, those that the spec
// no longer lists included.
func (p *Prepared) refreshBounds(ctx context.Context, db *store.DB, sweepID int64) error {
	studies, err := db.Studies(sweepID)
	if err != nil {
		return err
	}
	catalog := NewCatalog(db, p)
	for _, s := range studies {
		if s.Delta == p.definition.Delta {
			continue
		}
		var ids []int64
		var configs []sweep.Config
		err := db.EachHolding(ctx, s.ID, func(h *store.Holding) {
			if h.Config.Radius > 0 || h.Config.Rules.Skip == autoRule { // δ enters nowhere else
				ids, configs = append(ids, h.ID), append(configs, h.Config)
			}
		})
		if err != nil {
			return err
		}
		predictions, err := catalog.predictAgain(ctx, s.ProblemID, configs, p.definition.Delta)
		if err != nil {
			return err
		}
		if err := db.SetPredictions(ctx, s.ID, p.definition.Delta, ids, predictions); err != nil {
			return err
		}
	}
	return nil
}

// predictAgain is predict for stored configurations, whose `skip: auto` was resolved for another δ.
func (c *Catalog) predictAgain(ctx context.Context, problemID string, configs []sweep.Config, delta float64) ([]theory.Prediction, error) {
	if len(configs) == 0 {
		return nil, nil
	}
	a, err := c.analysis(problemID)
	if err != nil {
		return nil, err
	}
	for i := range configs {
		if config := &configs[i]; config.Rules.Skip == autoRule {
			if least, err := a.AutoSkip(config.Steps, delta); err != nil || config.Skip < least {
				config.Rules.Skip = "" // too short a skip for this δ, so it has the theory of any other
			}
		}
	}
	return predict(ctx, a, configs, delta)
}
