package problem_test

import (
	"errors"
	"math"
	"regexp"
	"strings"
	"testing"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem"
	"tdsweep/pkg/testutil/testnpy"
	"tdsweep/pkg/usererr"
)

// checkOutcome wants a well-formed error that names a file, or a valid process.
func checkOutcome(t *testing.T, p *problem.Problem, err error) {
	t.Helper()
	if err != nil {
		if fault, ok := errors.AsType[*usererr.Error](err); !ok || fault.File == "" || strings.Contains(fault.Message, "%!(EXTRA") {
			t.Fatalf("bad error: %v", err)
		}
		return
	}
	total := 0.0
	for _, step := range p.Process.Transitions {
		total += p.Process.Weight(step)
		if step.To < mrp.End || int(step.To) >= p.Process.States || math.IsNaN(step.Reward) {
			t.Fatalf("bad transition %+v", step)
		}
	}
	if !(math.Abs(total-1) < 1e-6) {
		t.Fatalf("the weights sum to %v", total)
	}
}

func fuzzFile(f *testing.F, name string, entries []string, seeds ...string) {
	for _, seed := range seeds {
		for i := range entries {
			f.Add(seed, uint8(i))
		}
	}
	dir := newFolder(f, nil)
	f.Fuzz(func(t *testing.T, content string, entry uint8) {
		dir.write(t, files{name: content})
		p, err := dir.load(entries[int(entry)%len(entries)])
		checkOutcome(t, p, err)
	})
}

func FuzzEdgeList(f *testing.F) {
	fuzzFile(f, "f.csv", []string{
		"{file: f.csv}", "{file: f.csv, policy: uniform, start: uniform}", "{file: f.csv, policy: [0, 1, 0], features: [1, 2, 3]}",
		"{file: f.csv, columns: [s, a, sp, p, r], states: [low, high], policy: {low: wait, high: search}}",
	}, robot, numberedEdges, "# s sp p r done\n0 1 1 2 0\n1 1 1 0 1\n")
}

func FuzzLog(f *testing.F) {
	fuzzFile(f, "f.csv", []string{
		"{transitions: f.csv}", "{transitions: f.csv, terminal: [2], features: [1, 2, 3, 4]}", "{transitions: f.csv, features: {kind: tiles}}",
	}, stateLog, "s;r;sp;done;truncated\na;0,5;b;no;no\nb;1;;yes;no\n")
}

func FuzzGymnasium(f *testing.F) {
	fuzzFile(f, "f.json", []string{"{file: f.json, policy: uniform, start: 0}", "{file: f.json, policy: [0, 1, 0], start: uniform}"},
		cliff, `[[[["1.0", "0", "-1", "False"]]]]`)
}

// FuzzLabelledArrays covers the matching of a CSV file's labels to states and actions.
func FuzzLabelledArrays(f *testing.F) {
	const decision = "P: [[[1, 0], [0, 1], [0, 1]], [[1, 0], [0, 1], [1, 0]]], R: 1"
	fuzzFile(f, "f.csv", []string{
		"{P: f.csv, R: f.csv}", "{P: f.csv, R: 1, features: f.csv, terminal: [1], start: 0}", "{" + decision + ", policy: f.csv}",
		"{kind: two-state, start: f.csv}", "{kind: gridworld, size: 2, policy: f.csv}", "{P: [[0, 1], [1, 0]], R: 1, start: 0, terminal: f.csv}",
		"{kind: two-state, features: {kind: rbf, centers: 2, coordinates: f.csv}}",
	}, ",a,b\na,0.5,0.5\nb,1,0\n", "0\n1\n", "action\nup\ndown\nleft\nup\n")
}

func FuzzArchive(f *testing.F) {
	f.Add([]byte{0, 2, 1, 1, 2, 0, 1, 1}, []byte{1, 2, 3, 4}, []byte{1, 1, 2, 0}, []byte{0}, []byte{2, 2, 2, 2, 2, 0, 2, 2, 0})
	f.Add([]byte{0, 2, 2, 0}, []byte{1, 2, 3, 4}, []byte{2, 0}, []byte{}, []byte{2, 2, 0, 2, 2, 0, 2, 0, 0})
	dir := newFolder(f, nil)
	f.Fuzz(func(t *testing.T, first, second, third, fourth, shapes []byte) {
		// Each byte is half an element, and three bytes of shapes give an array up to three axes.
		var parts [4][]byte
		for i, data := range [][]byte{first, second, third, fourth} {
			var shape []int
			size := 1
			for _, n := range shapes[min(3*i, len(shapes)):min(3*i+3, len(shapes))] {
				if n%6 > 0 {
					shape, size = append(shape, int(n%6)%5), size*(int(n%6)%5)
				}
			}
			values := make([]float64, size)
			for k := range min(size, len(data)) {
				values[k] = float64(int8(data[k])) / 2
			}
			parts[i] = testnpy.NPY(values, shape...)
		}
		dir.write(t, files{"f.npz": npz(arrays{"P": parts[0], "R": parts[1], "phi": parts[0], "phi_next": parts[1], "reward": parts[2], "done": parts[3]})})
		for _, entry := range []string{
			"{file: f.npz, axes: ASS, policy: f.npz#reward}", "{file: f.npz, start: f.npz#done, terminal: f.npz#reward, features: f.npz#R}",
			"{transitions: f.npz}", "{transitions: f.npz, features: {kind: tiles, tiles: 2, bias: true}}",
		} {
			p, err := dir.load(entry)
			checkOutcome(t, p, err)
		}
	})
}

func FuzzEntry(f *testing.F) {
	for _, entry := range []string{
		"boyan", "{kind: garnet, states: 9, branching: 2, features: {kind: conditioned, dim: 3, condition: 9}}",
		"{kind: gridworld, size: 3, start: {1: 0.5, 2: 0.5}, features: {kind: tiles, tiles: 2, normalize: max}}",
		"{kind: random-walk, states: 7, jump: 3, rewards: [1, 2], features: {kind: rbf, centers: 3, bias: true}}",
		"{P: [[0, 1], [0, 0]], R: [1, 0], terminal: [1], start: [1, 0], features: {array: [1, 2], normalize: rows}}",
		"{P: [[[1, 0], [0, 1]], [[0, 1], [1, 0]]], axes: SAS, R: 1, policy: {0: 1, 1: {0: 0.5, 1: 0.5}}}",
		"{file: robot.csv, states: [low, high], actions: [wait, search, recharge], policy: [wait, search], features: dependent}",
		"{kind: collision, seed: 0-2, features: [tabular, {dim: {from: 3, to: 4}}], behavior: {each: [uniform, forward]}}",
		"[{kind: two-state, switch: 1}, {kind: two-state, features: {kind: binary, dim: 3, active: 2}}]",
	} {
		f.Add(entry)
	}
	dir := newFolder(f, files{"robot.csv": robot})
	largeOrElsewhere := regexp.MustCompile(`[\d_]{3}|[\d.][eE_]|0[xX]|size.*\d\d|[*^~/\\(]|\.\.`)
	f.Fuzz(func(t *testing.T, text string) {
		n, err := dir.parse(text)
		if err != nil || largeOrElsewhere.MatchString(text) {
			return
		}
		problems, err := problem.LoadAll(n.Items())
		if err != nil {
			checkOutcome(t, nil, err)
		}
		for _, p := range problems {
			checkOutcome(t, p, nil)
		}
	})
}
