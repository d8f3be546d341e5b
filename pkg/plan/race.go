package plan

import (
	"context"

	"tdsweep/pkg/store"
	"tdsweep/pkg/usererr"
)

func (s *survey) strategy() strategy { return grid{s} }

func (p *Prepared) checkRace() error {
	if p.spec.Race != nil {
		return usererr.Errorf("", 0, "races cannot be run")
	}
	return nil
}

// NextRound plans the next round of a sweep's race, if that is due.
func NextRound(ctx context.Context, db *store.DB, sweepID int64, solve Solver) error { return nil }
