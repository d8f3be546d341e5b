package store

import (
	"bufio"
	"bytes"
	"encoding/gob"
	"fmt"
	"slices"

	"tdsweep/pkg/mrp"
)

// Problem is what is known of one of a sweep's problems.
type Problem struct {
	Name        string
	Family      string // the name without the parameters, if it has any
	Parameters  string // JSON: those that the spec sweeps
	ID, ChainID string // ChainID is the same for all feature maps over one chain

	States, Dim, Rank            int
	Condition, MuB, PhiMax, RMax float64
	Logged                       bool
	Notes                        []string
	Betas                        []Discount // ascending

	StudyID    int64
	Superseded bool // the latest submission means another problem by its name
	Place      int  // among the latest submission's problems, from 1; else 0
}

// Discount is what depends on β.
type Discount struct {
	Beta, Mu   float64
	GammaMax   float64 // at λ = 0
	ValueFloor float64 // the least msve that the features allow; NaN where V is unknown
}

// Problems returns the problems of a sweep, in the order in which they were added.
func (db *DB) Problems(sweepID int64) ([]Problem, error) {
	var all []Problem
	var p Problem
	at := map[int64]int{}
	err := db.each(`SELECT s.id, name, family, parameters, superseded, place, p.id, chain_id, states, dim, rank, condition, mu_b, phi_max, r_max, logged, notes
		FROM studies s JOIN problems p ON p.id = s.problem_id WHERE sweep_id = ? ORDER BY s.id`, []any{sweepID},
		[]any{&p.StudyID, &p.Name, &p.Family, &p.Parameters, &p.Superseded, &p.Place, &p.ID, &p.ChainID, &p.States, &p.Dim, &p.Rank,
			orNaN{&p.Condition}, orNaN{&p.MuB}, orNaN{&p.PhiMax}, orNaN{&p.RMax}, &p.Logged, jsonOf(&p.Notes)},
		func() { at[p.StudyID], all = len(all), append(all, p) })
	if err != nil {
		return nil, err
	}
	var studyID int64
	var d Discount
	err = db.each(`SELECT study_id, beta, mu, gamma_max, value_floor FROM studies s CROSS JOIN discounts d ON s.id = study_id
		WHERE sweep_id = ? ORDER BY s.id, beta`, []any{sweepID},
		[]any{&studyID, &d.Beta, orNaN{&d.Mu}, orNaN{&d.GammaMax}, orNaN{&d.ValueFloor}},
		func() {
			if i, ok := at[studyID]; ok {
				all[i].Betas = append(all[i].Betas, d)
			}
		})
	return all, err
}

// pieceSize keeps a process far below SQLite's limit on one value.
const pieceSize = 4 << 20

// addProblem stores a problem unless it is there already.
func (t *tx) addProblem(p Problem, process *mrp.Process) {
	added := t.exec(`INSERT INTO problems VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
		p.ID, p.ChainID, p.States, p.Dim, p.Rank, p.Condition, p.MuB, p.PhiMax, p.RMax, p.Logged, jsonOf(&p.Notes))
	if added > 0 {
		pieces := bufio.NewWriter(pieceWriter{t, p.ID})
		t.fail(gob.NewEncoder(pieces).Encode(process))
		t.fail(pieces.Flush())
	}
}

type pieceWriter struct {
	tx        *tx
	problemID string
}

func (w pieceWriter) Write(data []byte) (int, error) {
	for piece := range slices.Chunk(data, pieceSize) {
		w.tx.exec(`INSERT INTO problem_pieces (problem_id, data) VALUES (?, ?)`, w.problemID, piece)
	}
	return len(data), w.tx.err
}

// Process returns the stored process of a problem.
func (db *DB) Process(problemID string) (*mrp.Process, error) {
	var encoded bytes.Buffer
	var piece []byte
	err := db.each(`SELECT data FROM problem_pieces WHERE problem_id = ? ORDER BY id`, []any{problemID}, []any{&piece},
		func() { encoded.Write(piece) })
	if err != nil {
		return nil, err
	}
	if encoded.Len() == 0 {
		return nil, db.errRemoved()
	}
	var process mrp.Process
	if err := gob.NewDecoder(&encoded).Decode(&process); err != nil {
		return nil, fmt.Errorf("%s: problem %s cannot be read: %w", db.name, problemID, err)
	}
	return &process, nil
}
