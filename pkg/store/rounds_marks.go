package store

import "slices"

// A Mark says how a configuration stands with the latest spec.
type Mark struct {
	column string
	value  any
}

// MarkSuperseded says whether a configuration's rules have come to other values since.
func MarkSuperseded(is bool) Mark { return Mark{"superseded", is} }

// MarkInSpec says whether the latest spec asks for a configuration, apart from exploratory overrides.
func MarkInSpec(is bool) Mark { return Mark{"in_spec", is} }

// MarkDropped says why a race stopped a configuration, or with "" that none did.
func MarkDropped(reason string) Mark {
	if reason == "" {
		return Mark{"dropped", nil}
	}
	return Mark{"dropped", reason}
}

// Marks holds the ids of the configurations that are to get each mark.
type Marks map[Mark][]int64

// Add gives a configuration a mark.
func (m Marks) Add(mark Mark, id int64) { m[mark] = append(m[mark], id) }

func (t *tx) mark(marks Marks) {
	for mark, all := range marks {
		slices.Sort(all)
		for ids := range slices.Chunk(all, configsPerTransaction) {
			t.exec(`UPDATE configs SET `+mark.column+` = ? WHERE id IN (SELECT value FROM json_each(?))`, mark.value, jsonOf(&ids))
		}
	}
}
