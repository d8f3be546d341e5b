package problem

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/reader"
)

// setting is a short value in an entry.
type setting struct {
	path  string // such as features.dim
	words string // what it adds to a name
	json  string // its value, if it is swept
}

// name sets each problem's Family, and makes their names distinct.
func name(problems []*Problem, variants []variant) error {
	unnamed, given := map[string][]int{}, map[string]int{}
	for i, p := range problems {
		at, isGiven := reader.Lookup(variants[i].node, "name")
		if !isGiven {
			unnamed[p.Name] = append(unnamed[p.Name], i)
		} else if first, twice := given[p.Name]; twice && problems[first].Entry != p.Entry {
			return at.Errorf("the problem on line %d is called %q too: give each its own `name`", variants[first].node.Line, p.Name)
		} else {
			given[p.Name] = i
		}
	}
	for _, namesakes := range unnamed {
		tellApart(problems, variants, namesakes)
	}
	next := map[string]int{} // for each name that is taken, the number to try with it
	for name, i := range given {
		if variants[i].chosen == nil {
			next[name] = 2
		}
	}
	for i, p := range problems {
		v := variants[i]
		_, isGiven := reader.Lookup(v.node, "name")
		if p.Family = p.Name; isGiven && v.chosen == nil {
			continue
		}
		for _, s := range v.chosen {
			if isGiven || !slices.Contains([]string{"kind", "file", "transitions"}, s.path) { // which the default name says
				p.Name += "-" + s.words
			}
		}
		for base := p.Name; next[p.Name] > 0; next[base]++ {
			p.Name = fmt.Sprintf("%s-%d", base, next[base])
		}
		if next[p.Name] = 2; v.chosen == nil {
			p.Family = p.Name
		}
	}
	return nil
}

// tellApart adds to each name the fixed settings that its namesakes do not all share.
func tellApart(problems []*Problem, variants []variant, namesakes []int) {
	shared, fixed := map[setting]int{}, make([][]setting, len(namesakes))
	for k, i := range namesakes {
		fixed[k] = variants[i].fixed("")
		for _, s := range fixed[k] {
			shared[s]++
		}
	}
	for k, i := range namesakes {
		for _, s := range fixed[k] {
			if shared[s] < len(namesakes) {
				problems[i].Name += "-" + s.words
			}
		}
	}
}

// fixed returns the settings that are not swept.
func (v variant) fixed(prefix string) []setting {
	return slices.DeleteFunc(settings(v.node, prefix), func(s setting) bool {
		return slices.ContainsFunc(v.chosen, func(c setting) bool {
			return s.path == strings.TrimSuffix(c.path, ".kind") || strings.HasPrefix(s.path, c.path+".")
		})
	})
}

func settings(n input.Node, prefix string) (all []setting) {
	for key, value := range n.Entries() {
		path := prefix + keyName(key)
		if value.IsMap() && path == "features" {
			all = append(all, settings(value, "features.")...)
			continue
		}
		var values []string
		for _, item := range value.Items() {
			values = append(values, item.Value)
		}
		if len(values) > 0 && len(values) <= 2 && !slices.Contains(values, "") && path != "kind" {
			// features: x is features: {kind: x}
			all = append(all, setting{path: strings.TrimSuffix(path, ".kind"), words: words(strings.ToLower(key.Value), value, strings.Join(values, "-"))})
		}
	}
	return all
}

// words leaves out the key where the value speaks for itself.
func words(key string, n input.Node, value string) string {
	switch {
	case reader.IsPath(n):
		return reader.NameAfter(n.Value)
	case slices.Contains([]string{"kind", "features", "layout"}, key) && !n.IsList():
		return value
	}
	return key + "-" + value
}

// choice describes the i-th of the values that a path is swept over.
func choice(path string, v variant, i int) setting {
	n, key := v.node, path[strings.LastIndexByte(path, '.')+1:]
	if x, err := n.Float(); err == nil {
		return setting{path, words(key, n, input.Decimal(x)), input.Decimal(x)}
	}
	var parts []string
	text, err := n.Text()
	switch {
	case err == nil:
		parts = []string{text}
	case n.IsMap():
		for _, s := range v.fixed(path + ".") {
			parts = append(parts, s.words)
		}
		text = strings.Join(parts, "-")
	default:
		for _, item := range n.Items() {
			parts = append(parts, item.Value)
		}
		text = "[" + strings.Join(parts, ", ") + "]"
	}
	if err != nil && (len(parts) == 0 || len(parts) > 4 || slices.Contains(parts, "")) { // too long to spell out
		text = strconv.Itoa(i + 1)
		return setting{path, key + "-" + text, strconv.Quote(text)}
	}
	quoted, _ := json.Marshal(text) // a string cannot fail
	return setting{path, words(key, n, strings.Join(parts, "-")), string(quoted)}
}

// parameters returns the choices as a JSON object.
func (v variant) parameters() string {
	members := make([]string, len(v.chosen))
	for i, s := range v.chosen {
		members[i] = strconv.Quote(s.path) + ":" + s.json
	}
	return "{" + strings.Join(members, ",") + "}"
}

// describe returns the choices for a message.
func (v variant) describe() string {
	parts := make([]string, len(v.chosen))
	for i, s := range v.chosen {
		parts[i] = s.path + "=" + s.json
	}
	return strings.Join(parts, " ")
}
