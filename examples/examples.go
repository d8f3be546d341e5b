// Package examples holds the commented specs that `tdsweep init` writes.
package examples

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:embed *.yaml paper/*.yaml
var files embed.FS

// Example is a spec that runs as it stands.
type Example struct {
	Name    string // its path here, without .yaml
	Summary string // its first comment
	Text    string
}

// FileName is the name to save the example under.
func (e Example) FileName() string { return path.Base(e.Name) + ".yaml" }

// All returns every example, in the order of their names.
func All() ([]Example, error) {
	var all []Example
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := files.ReadFile(name)
		first, _, _ := strings.Cut(string(text), "\n")
		all = append(all, Example{Name: strings.TrimSuffix(name, ".yaml"), Summary: strings.TrimLeft(first, "# "), Text: string(text)})
		return err
	})
	return all, err
}
