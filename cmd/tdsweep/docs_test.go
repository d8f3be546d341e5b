package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"tdsweep/examples"
	"tdsweep/pkg/sweep"
)

const repository = "../.."

var (
	codeBlock  = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```")
	fileHeader = regexp.MustCompile(`^# ([\w-]+\.(?:yaml|csv|json))\n`)
	buildStep  = regexp.MustCompile(`(?m)^ *(go (test|install|build|vet|generate)|git clone|cd tdsweep|\.ci/run)\b.*$`)
)

func pages(t *testing.T) map[string]string {
	t.Helper()
	top, _ := filepath.Glob(repository + "/*.md") // fails only for a malformed pattern
	manual, _ := filepath.Glob(repository + "/docs/*.md")
	if len(manual) == 0 {
		t.Fatal("found no docs")
	}
	texts := map[string]string{}
	for _, path := range append(top, manual...) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[strings.TrimPrefix(path, repository+"/")] = string(text)
	}
	return texts
}

// shell runs a script in a folder, and fails the test if any of its commands fails.
func shell(t *testing.T, folder, script string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "bash", "-ec", script)
	cmd.Dir, cmd.Env, cmd.WaitDelay = folder, append(os.Environ(), "HOME="+folder, "TDSWEEP_DB="), time.Second
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s\n%v\n%s", script, err, out)
	}
}

// TestDocs follows each page in an empty folder. It saves each block whose first line
// is "# NAME.yaml" (or .csv, .json), plans the specs, and runs the sh blocks.
func TestDocs(t *testing.T) {
	for page, text := range pages(t) {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			folder, script := t.TempDir(), ""
			if err := os.CopyFS(filepath.Join(folder, "examples"), os.DirFS(repository+"/examples")); err != nil {
				t.Fatal(err)
			}
			for _, block := range codeBlock.FindAllStringSubmatch(text, -1) {
				language, code := block[1], block[2]
				if header := fileHeader.FindStringSubmatch(code); header != nil && language != "sh" {
					if err := os.WriteFile(filepath.Join(folder, header[1]), []byte(strings.TrimPrefix(code, header[0])), 0o666); err != nil {
						t.Fatal(err)
					}
					if language == "yaml" {
						script += "tdsweep run --dry-run " + header[1] + "\n"
					}
				} else if language == "sh" {
					script += strings.ReplaceAll(buildStep.ReplaceAllString(code, ""), "go run ./cmd/tdsweep", "tdsweep")
				}
			}
			shell(t, folder, script)
		})
	}
}

func TestDocsLinkToFilesThatExist(t *testing.T) {
	link := regexp.MustCompile(`\]\(([\w./-]+)[#)]`)
	for page, text := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(codeBlock.ReplaceAllString(text, ""), -1) {
			if _, err := os.Stat(filepath.Join(repository, filepath.Dir(page), match[1])); err != nil {
				t.Errorf("%s links to %s: %v", page, match[1], err)
			}
		}
	}
}

func TestDocsCoverEveryCommandAndAxis(t *testing.T) {
	texts := pages(t)
	for _, cmd := range newRootCommand().Commands() {
		if !regexp.MustCompile("`" + cmd.Name() + "[ `]").MatchString(texts["docs/commands.md"]) {
			t.Errorf("docs/commands.md lacks %s", cmd.Name())
		}
	}
	for _, axis := range sweep.Axes {
		if !strings.Contains(texts["docs/spec.md"], "| `"+axis.Name+"` |") {
			t.Errorf("docs/spec.md lacks %s", axis.Name)
		}
	}
}

func TestEveryExamplePlans(t *testing.T) {
	all, err := examples.All()
	if err != nil || len(all) == 0 {
		t.Fatal("no examples: ", err)
	}
	for _, example := range all {
		t.Run(example.Name, func(t *testing.T) {
			t.Parallel()
			shell(t, t.TempDir(), "tdsweep init "+example.Name+"\ntdsweep run --dry-run "+example.FileName())
		})
	}
}
