package plan

import "testing"

// AlwaysPlanAhead makes every race of a test behave as a long one does.
func AlwaysPlanAhead(t *testing.T) {
	was := aheadSeconds
	aheadSeconds = 0
	t.Cleanup(func() { aheadSeconds = was })
}
