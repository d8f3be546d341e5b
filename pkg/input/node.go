package input

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"tdsweep/pkg/usererr"
)

// Node is a YAML value that knows where it came from. The zero Node, which a
// lookup of an absent field gives, is neither a list nor a mapping.
type Node struct {
	*yaml.Node
	File string
	Key  string // the key that it stands under, for messages
}

// Errorf returns an *usererr.Error at the value's file and line.
func (n Node) Errorf(format string, args ...any) error {
	if n.Node == nil {
		return usererr.Errorf(n.File, 0, format, args...)
	}
	return usererr.Errorf(n.File, n.Line, format, args...)
}

// IsList reports whether the value is a sequence.
func (n Node) IsList() bool { return n.Node != nil && n.Kind == yaml.SequenceNode }

// IsMap reports whether the value is a mapping.
func (n Node) IsMap() bool { return n.Node != nil && n.Kind == yaml.MappingNode }

// IsNull reports whether the value is absent, left empty or null.
func (n Node) IsNull() bool {
	return n.Node == nil || n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null"
}

// Items returns a list's elements. Any other value is a list of one, and the zero Node of none.
func (n Node) Items() []Node {
	if n.Node == nil {
		return nil
	}
	if !n.IsList() {
		return []Node{n}
	}
	items := make([]Node, len(n.Content))
	for i, item := range n.Content {
		items[i] = Node{Node: item, File: n.File, Key: n.Key}
	}
	return items
}

// Entries yields a mapping's keys and values as they are written.
func (n Node) Entries() iter.Seq2[Node, Node] {
	return func(yield func(key, value Node) bool) {
		if !n.IsMap() {
			return
		}
		for pair := range slices.Chunk(n.Content, 2) {
			if !yield(Node{Node: pair[0], File: n.File}, Node{Node: pair[1], File: n.File, Key: pair[0].Value}) {
				return
			}
		}
	}
}

// Fields returns a mapping's values under the spellings in valid, which a key
// matches in any letter case and with - for _. Unknown and duplicate keys are errors.
func (n Node) Fields(valid ...string) (map[string]Node, error) {
	return n.FieldsFunc(func(key Node) (string, error) { return key.Value, nil }, valid...)
}

// FieldsFunc is Fields for a caller that knows other spellings of the keys, or
// a better message for a wrong one: rename sees each key that is not in valid.
func (n Node) FieldsFunc(rename func(key Node) (string, error), valid ...string) (map[string]Node, error) {
	if !n.IsMap() {
		return nil, n.expected("`key: value` pairs (" + strings.Join(valid, ", ") + ")")
	}
	fields, lines := map[string]Node{}, map[string]int{}
	for key, value := range n.Entries() {
		name, ok := Match(key.Value, valid)
		if !ok {
			renamed, err := rename(key)
			if err != nil {
				return nil, err
			}
			if name, ok = Match(renamed, valid); !ok {
				return nil, unknownKey(key, value, valid)
			}
		}
		if line, twice := lines[name]; twice {
			return nil, key.Errorf("duplicate key %q: %s is already on line %d; keep one of them", key.Value, name, line)
		}
		value.Key = name
		fields[name], lines[name] = value, key.Line
	}
	return fields, nil
}

func unknownKey(key, value Node, valid []string) error {
	if _, err := Number(key.Value); err == nil && value.IsNull() {
		return key.Errorf("stray %q after a comma; write decimals with a point (0.5), thousands without a comma (1000) and lists in brackets ([1, 2])", key.Value)
	}
	if strings.Contains(key.Value, ")") && value.IsNull() {
		return key.Errorf("stray %q; inside { }, put an expression that has a comma in quotes", usererr.Excerpt(key.Value))
	}
	return key.Errorf("unknown key %q%s (valid here: %s)", usererr.Excerpt(key.Value), usererr.DidYouMean(key.Value, valid), strings.Join(valid, ", "))
}

// Match finds word in valid, in any letter case and with - or a space for _.
func Match(word string, valid []string) (string, bool) {
	if slices.Contains(valid, word) {
		return word, true
	}
	word = Fold(word)
	for _, name := range valid {
		if Fold(name) == word {
			return name, true
		}
	}
	return "", false
}

var separators = strings.NewReplacer("-", "_", " ", "_")

// Fold is the form in which Match compares words.
func Fold(word string) string { return separators.Replace(strings.ToLower(strings.TrimSpace(word))) }

func (n Node) expected(what string) error {
	found := "nothing"
	switch {
	case n.IsList():
		found = "a list"
	case n.IsMap():
		found = "a mapping"
	case !n.IsNull():
		found = fmt.Sprintf("%q", usererr.Excerpt(n.Value))
	}
	return n.Errorf("%s: expected %s, found %s", cmp.Or(n.Key, "this value"), what, found)
}

func (n Node) scalar(what string) (string, error) {
	if n.IsNull() || n.Kind != yaml.ScalarNode {
		return "", n.expected(what)
	}
	text := strings.TrimSpace(n.Value)
	for _, quotes := range [][2]string{{"“", "”"}, {"‘", "’"}} { // a word processor's
		if inner, ok := strings.CutPrefix(text, quotes[0]); ok && n.Style == 0 && strings.HasSuffix(inner, quotes[1]) {
			return strings.TrimSuffix(inner, quotes[1]), nil
		}
	}
	return text, nil
}

// Text returns a single value as it is written, without surrounding space.
func (n Node) Text() (string, error) { return n.scalar("a single value") }

// Choice returns the one of valid that the value spells, as Match finds it.
func (n Node) Choice(valid ...string) (string, error) {
	what := "one of " + strings.Join(valid, ", ")
	text, err := n.scalar(what)
	if err != nil {
		return "", err
	}
	choice, ok := Match(text, valid)
	if !ok {
		return "", n.expected(what)
	}
	return choice, nil
}

// Float reads a finite number, which may be written as arithmetic: 1/sqrt(2).
func (n Node) Float() (float64, error) {
	text, err := n.scalar("a number")
	if err != nil {
		return 0, err
	}
	if x, err := Number(text); err == nil {
		return x, nil
	}
	e, err := Compile(text, Scope{})
	if err != nil {
		return 0, n.Errorf("%s: %v", cmp.Or(n.Key, "this value"), err)
	}
	x := e.Eval(nil)
	if e.IsCondition || math.IsNaN(x) || math.IsInf(x, 0) {
		return 0, n.expected("a finite number")
	}
	return x, nil
}

// Int reads a whole number of at most 2^53 in size, in any spelling that Float takes.
func (n Node) Int() (int64, error) {
	x, err := n.Float()
	switch err = cmp.Or(err, n.CheckThousands()); {
	case err != nil:
		return 0, err
	case x != math.Trunc(x):
		return 0, n.expected("a whole number")
	case math.Abs(x) >= 1<<53:
		return 0, n.expected("a whole number below 2^53")
	}
	return int64(x), nil
}

var pointedThousands = regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`)

// CheckThousands refuses 100.000 where a whole number is meant: to much of the world that is 100000.
func (n Node) CheckThousands() error {
	if n.Node != nil && pointedThousands.MatchString(n.Value) {
		return n.Errorf("%s: %s is ambiguous; write a whole number with no point, such as %s", n.Key, n.Value, strings.Replace(n.Value, ".", "", 1))
	}
	return nil
}

// Bool reads true or false, yes or no, on or off, 1 or 0.
func (n Node) Bool() (bool, error) {
	text, _ := n.Text()
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	}
	return false, n.expected("true or false")
}

// Path reads a file's name, which is relative to the file that the value is in.
// It may use \ for /, and ~ for the home folder.
func (n Node) Path() (string, error) {
	path, err := n.scalar("a file's name")
	if err != nil {
		return "", err
	}
	if strings.ContainsFunc(path, unicode.IsControl) {
		return "", n.Errorf(`%s: in "double quotes" a \ starts an escape, which made this %q; write the path with /`, n.Key, path)
	}
	path = strings.ReplaceAll(path, `\`, "/")
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", n.Errorf("cannot expand ~ in %q: %v", path, err)
		}
		return filepath.Join(home, rest), nil
	}
	if filepath.IsAbs(path) {
		return path, nil
	}
	return filepath.Join(filepath.Dir(n.File), path), nil
}
