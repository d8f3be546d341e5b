package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/tabindent"

	"tdsweep/pkg/memory"
	"tdsweep/pkg/usererr"
)

// maxValues bounds a document once its aliases are spelled out.
const maxValues = 20_000_000

// surrogatePair is how JSON escapes an emoji, and the one piece of JSON that is not YAML.
var surrogatePair = regexp.MustCompile(`\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2}`)

// versionDirective names a version that the library refuses, though it reads its syntax.
var versionDirective = regexp.MustCompile(`(?m)^%YAML +1\.2\b`)

// Parse reads one YAML or JSON document, and resolves its aliases and merge keys.
func Parse(file string, data []byte) (Node, error) {
	// Each value of a list takes a comma, and a node of about 200 bytes.
	if err := memory.Check("reading it", int64(4*len(data)+200*bytes.Count(data, []byte(",")))); err != nil {
		return Node{}, usererr.Errorf(file, 0, "%v", err)
	}
	data, err := io.ReadAll(Text(bytes.NewReader(data)))
	if err != nil {
		return Node{}, usererr.Errorf(file, 0, "%v", err)
	}
	data = bytes.ReplaceAll(data, []byte("\u00a0"), []byte(" ")) // text pasted from a web page is indented with these
	data = surrogatePair.ReplaceAllFunc(data, func(pair []byte) []byte {
		var character string
		_ = json.Unmarshal(slices.Concat([]byte(`"`), pair, []byte(`"`)), &character) // the pattern admits only valid JSON
		return []byte(character)
	})
	data = versionDirective.ReplaceAll(data, []byte("%YAML 1.1"))
	var documents []yaml.Node
	if err := yaml.Load(data, &documents, yaml.WithAllDocuments(), yaml.WithPlugin(tabindent.New())); err != nil {
		return Node{}, syntaxError(file, string(data), err)
	}
	var roots []Node
	for _, document := range documents {
		for _, content := range document.Content {
			if root := (Node{Node: content, File: file}); !root.IsNull() {
				roots = append(roots, root)
			}
		}
	}
	switch {
	case len(roots) == 0:
		return Node{}, usererr.Errorf(file, 0, "there is nothing in it")
	case len(roots) > 1:
		return Node{}, roots[1].Errorf("a second document starts here; remove the --- above, or move it to a file of its own")
	}
	r := resolver{file: file, sizes: map[*yaml.Node]int{}}
	_, err = r.resolve(roots[0].Node)
	return roots[0], err
}

// syntaxError quotes the line at fault. That is where a bracket or quotation
// was opened, if the parser was inside one, and otherwise where it stopped.
func syntaxError(file, text string, err error) error {
	fault, ok := errors.AsType[*yaml.LoadError](err)
	if !ok || fault.Mark.Line == 0 {
		return usererr.Errorf(file, 0, "not valid YAML: %v; save the file as UTF-8 text", err)
	}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	at := func(line int) string { return lines[min(line, len(lines))-1] }
	line, context := fault.Mark.Line, ""
	if began := fault.ContextMark; began.Line > 0 && began.Line != line {
		context = fmt.Sprintf(" %s from line %d", fault.ContextMsg, began.Line)
		if row := []rune(at(began.Line)); began.Column > 0 && began.Column <= len(row) && strings.ContainsRune(`[{"'`, row[began.Column-1]) {
			line = began.Line
		}
	}
	return usererr.Errorf(file, line, "not valid YAML: %s%s, at `%s`: up to there, write `key: value`, indent alike, close every bracket, and put text with \\, ! or : in 'single quotes'",
		fault.Message, context, usererr.Excerpt(strings.TrimSpace(at(line))))
}

// resolver rewrites a tree in place so that readers meet no alias and no merge key.
type resolver struct {
	file  string
	sizes map[*yaml.Node]int // values under each anchor that is complete
}

func (r resolver) resolve(n *yaml.Node) (size int, err error) {
	at := Node{Node: n, File: r.file}
	if strings.ContainsRune(n.Value, utf8.RuneError) {
		return 0, at.Errorf("%q is not UTF-8; save the file as UTF-8", usererr.Excerpt(n.Value))
	}
	// YAML takes the start of `!(a > b)` for a tag, and would drop it.
	if n.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(n.Tag, "!!") {
		return 0, at.Errorf("put a value that starts with ! in quotes")
	}
	size = 1
	for i, child := range n.Content {
		var childSize int
		if child.Kind == yaml.AliasNode {
			if childSize = r.sizes[child.Alias]; childSize == 0 {
				return 0, usererr.Errorf(r.file, child.Line, "*%s is inside the value that it names", child.Value)
			}
			n.Content[i] = child.Alias
		} else if childSize, err = r.resolve(child); err != nil {
			return 0, err
		}
		if size += childSize; size > maxValues {
			return 0, at.Errorf("this holds more than %d values; put large arrays in .npy or .csv files", maxValues)
		}
	}
	if n.Anchor != "" {
		r.sizes[n] = size
	}
	if at.IsMap() {
		splitCrampedKeys(n)
		return size, merge(at)
	}
	return size, nil
}

// splitCrampedKeys reads {from:1, to:2}, which to YAML is two keys without values.
func splitCrampedKeys(n *yaml.Node) {
	for i := 0; i < len(n.Content); i += 2 {
		key, value := n.Content[i], n.Content[i+1]
		name, rest, found := strings.Cut(key.Value, ":")
		if found && key.Style == 0 && value.Kind == yaml.ScalarNode && value.Value == "" {
			n.Content[i] = &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: name, Line: key.Line}
			n.Content[i+1] = &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: rest, Line: key.Line}
		}
	}
}

// merge replaces each `<<` by the entries that it names and the mapping lacks.
func merge(n Node) error {
	var own []*yaml.Node
	var sources []Node
	for key, value := range n.Entries() {
		if key.Tag == "!!merge" {
			sources = append(sources, value.Items()...)
		} else {
			own = append(own, key.Node, value.Node)
		}
	}
	taken := map[string]bool{}
	for pair := range slices.Chunk(own, 2) {
		taken[Fold(pair[0].Value)] = true
	}
	for _, source := range sources {
		if !source.IsMap() {
			return source.Errorf("<< takes a mapping, or a list of them")
		}
		for key, value := range source.Entries() {
			if name := Fold(key.Value); !taken[name] {
				taken[name] = true
				own = append(own, key.Node, value.Node)
			}
		}
	}
	n.Content = own
	return nil
}
