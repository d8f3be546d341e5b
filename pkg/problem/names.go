package problem

import (
	"fmt"
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/reader"
)

// LoadAll loads the entries of a spec. Those that would share a default name
// gain what tells them apart, as in garnet-states-10 and garnet-states-20.
func LoadAll(entries []input.Node) ([]*Problem, error) {
	problems := make([]*Problem, len(entries))
	unnamed := map[string][]int{}
	taken, seen := map[string]input.Node{}, map[string]input.Node{}
	for i, n := range entries {
		p, err := Load(n)
		if err != nil {
			return nil, err
		}
		if first, twice := seen[p.ID]; twice {
			return nil, n.Errorf("this is the same problem as the one on line %d: remove one", first.Line)
		}
		problems[i], seen[p.ID], p.Entry = p, n, i
		name, given := reader.Lookup(n, "name")
		if !given {
			unnamed[p.Name] = append(unnamed[p.Name], i)
		} else if first, twice := taken[p.Name]; twice {
			return nil, name.Errorf("the problem on line %d is called %q too: give each its own `name`", first.Line, p.Name)
		} else {
			taken[p.Name] = name
		}
	}
	for _, namesakes := range unnamed {
		tellApart(problems, entries, namesakes)
	}
	for i, p := range problems {
		if _, given := reader.Lookup(entries[i], "name"); given {
			continue
		}
		for base, number := p.Name, 2; taken[p.Name].Node != nil; number++ {
			p.Name = fmt.Sprintf("%s-%d", base, number)
		}
		taken[p.Name] = entries[i]
	}
	return problems, nil
}

// setting is a short value in an entry.
type setting struct{ path, words string }

// tellApart adds to each name the settings that its namesakes do not all share.
func tellApart(problems []*Problem, entries []input.Node, namesakes []int) {
	shared := map[setting]int{}
	for _, i := range namesakes {
		for _, s := range settings(entries[i], "") {
			shared[s]++
		}
	}
	for _, i := range namesakes {
		for _, s := range settings(entries[i], "") {
			if shared[s] < len(namesakes) {
				problems[i].Name += "-" + s.words
			}
		}
	}
}

func settings(n input.Node, path string) (all []setting) {
	for key, value := range n.Entries() {
		name := strings.ToLower(key.Value)
		if value.IsMap() && name == "features" && path == "" {
			all = append(all, settings(value, name)...)
			continue
		}
		var words []string
		for _, item := range value.Items() {
			words = append(words, item.Value)
		}
		switch {
		case len(words) == 0 || len(words) > 2 || slices.Contains(words, ""), name == "kind" && path == "":
			continue
		case reader.IsPath(value):
			words = []string{reader.NameAfter(value.Value)}
		case !slices.Contains([]string{"kind", "features", "layout"}, name) || value.IsList():
			words = append([]string{name}, words...)
		}
		if name == "kind" { // features: x is features: {kind: x}
			name = ""
		}
		all = append(all, setting{path + name, strings.Join(words, "-")})
	}
	return all
}
