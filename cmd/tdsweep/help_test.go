package main

import (
	"regexp"
	"strings"
	"testing"
)

// TestHelpExamples checks that every command has an example, and that its flags exist.
func TestHelpExamples(t *testing.T) {
	call, quoted, flag := regexp.MustCompile(`tdsweep (\w+)([^|;#&)\n]*)`), regexp.MustCompile(`"[^"]*"|'[^']*'`), regexp.MustCompile(` --([\w-]+)`)
	root := newRootCommand()
	for _, cmd := range append(root.Commands(), root) {
		if cmd.Short == "" || !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s needs a summary and an example of itself", cmd.CommandPath())
		}
		for _, example := range call.FindAllStringSubmatch(quoted.ReplaceAllString(cmd.Example, "x"), -1) {
			called, _, err := root.Find(example[1:2])
			if err != nil {
				t.Errorf("%s: %v", example[0], err)
				continue
			}
			for _, name := range flag.FindAllStringSubmatch(example[2], -1) {
				if called.Flag(name[1]) == nil {
					t.Errorf("%s: there is no --%s", example[0], name[1])
				}
			}
		}
	}
}
