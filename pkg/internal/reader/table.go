package reader

import (
	"io"
	"slices"
	"strings"

	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/delimited"
	"tdsweep/pkg/usererr"
)

// openTable finds the header of a table, or takes the names under `columns` for it.
func (l *Entry) openTable(m *mdp.Model, f *file, columns ...*delimited.Column) (*delimited.Table, error) {
	var names []string
	for _, item := range l.Keys["columns"].Items() {
		name, err := item.Text()
		if err != nil {
			return nil, err
		}
		names = append(names, name)
	}
	t, err := f.table(columns, names)
	if err != nil && names == nil && f.extension() == ".tra" {
		t, err = f.table(columns, f.modelCheckerColumns())
	}
	if err != nil {
		return nil, err
	}
	noteUnused(m, "columns", f.path, t.Ignored)
	return t, nil
}

func (f *file) rows() (*delimited.Reader, error) {
	return delimited.NewReader(f.path, io.NewSectionReader(f, 0, f.Size()), 0)
}

func (f *file) table(columns []*delimited.Column, names []string) (*delimited.Table, error) {
	r, err := f.rows()
	if err != nil {
		return nil, err
	}
	return delimited.NewTable(r, columns, names)
}

// modelCheckerColumns returns those of a .tra file, whose rows may end in a
// label. PRISM begins a decision process with three counts, and Storm with mdp.
func (f *file) modelCheckerColumns() []string {
	r, err := f.rows()
	for err == nil {
		var cells []string
		if cells, err = r.Next(); err != nil || r.Comment {
			continue
		}
		if strings.EqualFold(cells[0], "mdp") || len(cells) == 3 && !strings.Contains(cells[2], ".") {
			return []string{"state", "action", "next_state", "probability", ""}
		}
		break
	}
	return []string{"state", "next_state", "probability", ""}
}

func optional(c *delimited.Column) *delimited.Column {
	return &delimited.Column{Name: c.Name, Aliases: c.Aliases, Optional: true}
}

// checkCounts holds a file to the numbers above its rows, as model checkers
// write them. They may also be a first row that has lost a cell.
func (g *graph) checkCounts(t *delimited.Table) error {
	states := len(g.stateNames.names)
	if g.stateNames.given != nil {
		states = g.stateNames.given.Count
	}
	if len(t.Counts) == 0 || slices.Contains(t.Counts, t.Rows) || slices.Equal(t.Counts, []int{states}) {
		return nil
	}
	return usererr.Errorf(g.File, t.CountLine, "this line has too few cells for a row, and does not count the %d rows below it: complete or remove it, or see whether the file was cut short", t.Rows)
}
