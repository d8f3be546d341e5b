package store

import (
	"database/sql/driver"
	"unsafe"

	"tdsweep/pkg/td"
)

// insertRuns appends rows to the table of runs.
//
// The driver takes each value as an interface, and Go has no way to put a float in one without
// allocating, which BenchmarkInsertRuns shows to cost a fifth of the time. So the arguments are made
// once, and point into a buffer. An interface is a type and a pointer to its value, and the driver
// copies the values and keeps none. Should either change, any test that reads a stored run fails.
func (t *tx) insertRuns(spans [][]td.Errors) {
	buffer := make([]float64, insertErrors.columns<<bulkDoublings)
	args := make([]driver.NamedValue, len(buffer))
	for i := range args {
		args[i] = driver.NamedValue{Ordinal: i + 1, Value: 0.0}
		(*[2]unsafe.Pointer)(unsafe.Pointer(&args[i].Value))[1] = unsafe.Pointer(&buffer[i])
	}
	rows, used := t.inserter(insertErrors), 0
	for _, runs := range spans {
		for i := range runs {
			for _, field := range runs[i].Fields() {
				buffer[used] = *field
				used++
			}
			if used == len(buffer) {
				used -= rows.insertSome(args)
			}
		}
	}
	for used > 0 {
		used = copy(buffer, buffer[rows.insertSome(args[:used]):used])
	}
}
