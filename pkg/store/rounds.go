package store

import (
	"fmt"

	"github.com/dustin/go-humanize"
)

// Race is how far a sweep's race has come.
type Race struct {
	Fingerprint string // that all its plans have
	Metric      string // "" until the first look, if the spec names none
	By, Over    []string
	Refine      int
	Exploratory bool // it comes of overrides, and is less thorough than the spec

	Round, Rounds       int   // from 1
	Seeds               int64 // that the survivors have once this round is over
	Entrants, Survivors int64
	Later               Work // the most that rounds not yet planned can add for these survivors
	Finished            bool
}

// String says how the race stands.
func (r *Race) String() string {
	left := fmt.Sprintf("%s of %s configurations", humanize.Comma(r.Survivors), humanize.Comma(r.Entrants))
	if r.Finished {
		return fmt.Sprintf("%s went on to all %s seeds", left, humanize.Comma(r.Seeds))
	}
	text := fmt.Sprintf("round %d of %d takes %s to %s seeds", r.Round, r.Rounds, left, humanize.Comma(r.Seeds))
	if r.Later.Runs > 0 {
		text += fmt.Sprintf("; at most %s runs follow for them", humanize.Comma(r.Later.Runs))
	}
	return text
}

const raceColumns = `fingerprint, metric, by_axes, over_axes, refine, exploratory, round, rounds, seeds, entrants, survivors, later_runs, later_seconds`

func (r *Race) fields() []any {
	return []any{&r.Fingerprint, &r.Metric, jsonOf(&r.By), jsonOf(&r.Over), &r.Refine, &r.Exploratory,
		&r.Round, &r.Rounds, &r.Seeds, &r.Entrants, &r.Survivors, &r.Later.Runs, &r.Later.Seconds}
}

// Race returns the race that was last submitted to a sweep, or nil if the latest submission is none.
func (db *DB) Race(sweepID int64) (found *Race, err error) {
	var r Race
	err = db.each(`SELECT `+raceColumns+`, EXISTS (SELECT 1 FROM sweeps WHERE id = sweep_id AND state = 'done') FROM races WHERE sweep_id = ?`,
		[]any{sweepID}, append(r.fields(), &r.Finished), func() { found = &r })
	return found, err
}

// RaceConfigs returns the ids of the configurations that a race's later rounds need.
func (db *DB) RaceConfigs(sweepID int64) (ids []int64, err error) {
	err = db.each(`SELECT configs FROM races WHERE sweep_id = ?`, []any{sweepID}, []any{jsonOf(&ids)}, func() {})
	return ids, err
}

// Round is what a strategy makes of the results so far, besides the plan that it needs next.
type Round struct {
	Ahead *Plan // what it is likely to need after that, if anything
	Marks Marks

	Race        *Race // nil outside one
	RaceConfigs []int64
}

func (t *tx) addRound(sweepID int64, plan *Plan, r Round) {
	for _, p := range []*Plan{plan, r.Ahead} {
		if p != nil {
			t.addPlan(sweepID, p)
		}
	}
	if t.mark(r.Marks); r.Race != nil {
		t.exec(`REPLACE INTO races (`+raceColumns+`, sweep_id, configs) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			append(r.Race.fields(), sweepID, jsonOf(&r.RaceConfigs))...)
	}
}

// AddRound stores the round that follows the race as it was read. A pause or a cancellation holds.
// The error is ErrConflict if anything was submitted to the sweep, or a round planned, since.
func (db *DB) AddRound(read Sweep, previous *Race, plan *Plan, next Round) error {
	return db.transact(durable, func(tx *tx) error {
		if tx.integer(`SELECT count(*) FROM races r JOIN sweeps s ON s.id = sweep_id WHERE sweep_id = ? AND submitted = ? AND round = ? AND fingerprint = ?`,
			read.ID, read.Submitted.UnixMilli(), previous.Round, previous.Fingerprint) == 0 {
			return ErrConflict
		}
		tx.exec(`UPDATE plans SET follow_up = 0 WHERE sweep_id = ?`, read.ID)
		tx.addRound(read.ID, plan, next)
		tx.settle(read.ID)
		return nil
	})
}

// endRace has no more rounds planned. Its plans lose their fingerprint, since finishing them would not finish it.
func (t *tx) endRace(sweepID int64) {
	t.exec(`UPDATE plans SET fingerprint = '', follow_up = 0
		WHERE sweep_id = ?1 AND fingerprint IN (SELECT fingerprint FROM races WHERE sweep_id = ?1)`, sweepID)
	t.exec(`DELETE FROM races WHERE sweep_id = ?`, sweepID)
}
