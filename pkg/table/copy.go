package table

import "slices"

// Source yields rows of one width. It may reuse the slice of values, but not what they point to.
type Source interface {
	Next() bool
	Values() []any
}

// Copy writes all the rows of a source, and counts them. It reads on one core while it encodes on another.
func Copy(w Writer, source Source) (rows int64, err error) {
	const rowsPerBatch, batches = 512, 4
	type batch struct {
		values []any
		width  int
	}
	full, empty := make(chan batch, batches), make(chan batch, batches)
	for range batches {
		empty <- batch{}
	}
	done := make(chan error, 1)
	go func() {
		defer close(done)
		for b := range full {
			for row := range slices.Chunk(b.values, max(b.width, 1)) {
				if err := w.Row(row...); err != nil {
					done <- err
					return
				}
			}
			empty <- batch{values: b.values[:0]}
		}
	}()
	for more := true; more; {
		select {
		case err := <-done:
			return rows, err
		case b := <-empty:
			for range rowsPerBatch {
				if more = source.Next(); !more {
					break
				}
				b.values, b.width = append(b.values, source.Values()...), len(source.Values())
				rows++
			}
			full <- b
		}
	}
	close(full)
	return rows, <-done
}
