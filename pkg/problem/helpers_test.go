package problem_test

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tdsweep/pkg/input"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem"
	"tdsweep/pkg/testutil/testnpy"
	"tdsweep/pkg/usererr"
)

// files maps names to contents.
type files map[string]string

// folder holds a spec's files.
type folder string

func newFolder(t testing.TB, contents files) folder {
	f := folder(t.TempDir())
	f.write(t, contents)
	return f
}

func (f folder) write(t testing.TB, contents files) {
	t.Helper()
	for name, content := range contents {
		if err := os.WriteFile(filepath.Join(string(f), name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func (f folder) parse(text string) (input.Node, error) {
	return input.Parse(filepath.Join(string(f), "spec.yaml"), []byte(text))
}

func (f folder) load(entry string) (*problem.Problem, error) {
	n, err := f.parse(entry)
	if err != nil {
		return nil, err
	}
	return problem.Load(n)
}

func (f folder) mustLoad(t testing.TB, entry string) *problem.Problem {
	t.Helper()
	p, err := f.load(entry)
	if err != nil {
		t.Fatalf("%s: %v", entry, err)
	}
	return p
}

// wantFault checks the start of an error, whose paths are relative to the folder.
func (f folder) wantFault(t *testing.T, entry, want string) {
	t.Helper()
	_, err := f.load(entry)
	fault, ok := err.(*usererr.Error) //nolint:errorlint // it must not be wrapped in more text
	if !ok || !strings.HasPrefix(strings.ReplaceAll(fault.Error(), string(f)+string(filepath.Separator), ""), want) {
		t.Errorf("%s\n got %v\nwant %s", entry, err, want)
	}
}

// wantSame checks that entries give one problem.
func (f folder) wantSame(t *testing.T, reference string, entries ...string) {
	t.Helper()
	want := f.mustLoad(t, reference)
	for _, entry := range entries {
		got := f.mustLoad(t, entry)
		if got.ID != want.ID || got.ChainID != want.ChainID {
			t.Errorf("%s\ngives %+v\nwant  %+v", entry, got.Process, want.Process)
		}
	}
}

func solve(t testing.TB, p *problem.Problem, beta float64) *mrp.FixedPoint {
	t.Helper()
	analysis, err := mrp.Analyse(p.Process)
	if err != nil {
		t.Fatal(err)
	}
	f, err := analysis.At(beta)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func wantNear(t *testing.T, what string, got, want []float64, tolerance float64) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s has %d entries, want %d", what, len(got), len(want))
	}
	for i := range want {
		if !(math.Abs(got[i]-want[i]) <= tolerance) {
			t.Errorf("%s[%d] = %v, want %v", what, i, got[i], want[i])
		}
	}
}

func wantNote(t *testing.T, p *problem.Problem, want string) {
	t.Helper()
	if !strings.Contains(strings.Join(p.Notes, "\n"), want) {
		t.Errorf("the notes %q lack %q", p.Notes, want)
	}
}

type arrays = map[string][]byte

func npz(a arrays) string { return string(testnpy.NPZ(a)) }

func vector(values ...float64) []byte { return testnpy.NPY(values, len(values)) }
