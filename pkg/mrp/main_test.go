package mrp_test

import (
	"testing"

	"tdsweep/pkg/fastblas"
)

// TestMain runs on the matrix products that the tdsweep command uses.
func TestMain(m *testing.M) {
	fastblas.Use()
	m.Run()
}
