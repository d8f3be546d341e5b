// Package examples holds the commented specs that `tdsweep init` writes.
package examples

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:embed *.yaml paper
var files embed.FS

// Example is a spec that runs as it stands.
type Example struct {
	Name    string // its path here, without .yaml
	Summary string // its first comment
	Text    string
	Query   string // the SQL that answers its question, where that has a file of its own
}

// FileName is the name to save the example under.
func (e Example) FileName() string { return path.Base(e.Name) + ".yaml" }

// All returns every example, in the order of their names.
func All() ([]Example, error) {
	var all []Example
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		name, isSpec := strings.CutSuffix(name, ".yaml")
		if err != nil || !isSpec {
			return err
		}
		text, err := files.ReadFile(name + ".yaml")
		query, _ := files.ReadFile(name + ".sql") // most have none
		first, _, _ := strings.Cut(string(text), "\n")
		all = append(all, Example{Name: name, Summary: strings.TrimLeft(first, "# "), Text: string(text), Query: string(query)})
		return err
	})
	return all, err
}
