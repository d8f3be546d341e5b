package lang

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

type kernel struct {
	name, parameters, comment string
	describe                  func()
}

var groups = map[string][]*kernel{}

// Kernel registers a description, and belongs in `var _ = Kernel(…)`. The
// parameters are as in Go, each an int, a slice or a pointer to a struct of the
// package kernel. The comment follows the name in the method's documentation.
func Kernel(name, parameters, comment string, describe func()) struct{} {
	_, file, _, _ := runtime.Caller(1)
	group, _, _ := strings.Cut(strings.TrimSuffix(filepath.Base(file), ".go"), "_")
	groups[group] = append(groups[group], &kernel{name, parameters, comment, describe})
	return struct{}{}
}

func lowerFirst(name string) string { return strings.ToLower(name[:1]) + name[1:] }

// Generate returns the files, by name, of one group or of all, for the package
// in the folder.
func Generate(folder, only string) (map[string][]byte, error) {
	if only != "" && groups[only] == nil {
		return nil, fmt.Errorf("no description is in a file %[1]s.go or %[1]s_*.go", only)
	}
	positions := token.NewFileSet()
	pkg, err := readTypes(positions, folder)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for group, kernels := range groups {
		if only != "" && group != only {
			continue
		}
		var texts groupTexts
		for _, k := range kernels {
			signature, err := types.Eval(positions, pkg, token.NoPos, "func("+k.parameters+")")
			if err != nil {
				return nil, fmt.Errorf("the parameters of %s: %w", k.name, err)
			}
			texts.add(k, signature.Type.(*types.Signature).Params())
		}
		for suffix, text := range texts.files() {
			source := []byte("// Code generated from gen/" + group + "*.go by go generate. DO NOT EDIT.\n\n" + text)
			if strings.HasSuffix(suffix, ".go") {
				if source, err = format.Source(source); err != nil {
					return nil, err
				}
			}
			files[group+"_gen"+suffix] = source
		}
	}
	return files, nil
}

// readTypes reads the package without its generated files, so that these can
// always be made again. The errors that this causes are not in its structs.
func readTypes(positions *token.FileSet, folder string) (*types.Package, error) {
	names, _ := filepath.Glob(filepath.Join(folder, "*.go"))
	var files []*ast.File
	for _, name := range names {
		if base := filepath.Base(name); strings.Contains(base, "_gen") || strings.HasSuffix(base, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(positions, name, nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	config := types.Config{IgnoreFuncBodies: true, Error: func(error) {}}
	pkg, _ := config.Check("kernel", positions, files, nil)
	return pkg, nil
}

// groupTexts gathers a group's files, a kernel at a time.
type groupTexts struct {
	methods               string
	code, stubs, installs map[*target]string
	offsets               map[string]int
}

func (g *groupTexts) add(k *kernel, arguments *types.Tuple) {
	if g.code == nil {
		g.code, g.stubs, g.installs = map[*target]string{}, map[*target]string{}, map[*target]string{}
		g.offsets = map[string]int{}
	}
	var names []string
	for parameter := range arguments.Variables() {
		names = append(names, parameter.Name())
	}
	table := lowerFirst(k.name) + "On"
	g.methods += "\n"
	for line := range strings.SplitSeq(k.name+" "+k.comment, "\n") {
		g.methods += "// " + strings.TrimSpace(line) + "\n"
	}
	g.methods += fmt.Sprintf("func (set *Set) %s(%s) { %s[set.index](%s) }\n\n", k.name, k.parameters, table, strings.Join(names, ", "))
	g.methods += fmt.Sprintf("var %s = [sets]func(%s){onPortable: %sPortable}\n", table, k.parameters, lowerFirst(k.name))
	for _, t := range []*target{avx2, avx512, neon, portable} {
		p := k.compile(t, arguments)
		maps.Copy(g.offsets, p.offsets)
		g.code[t] += "\n" + t.print(p)
		g.stubs[t] += fmt.Sprintf("func %s(%s)\n", p.function(), k.parameters)
		g.installs[t] += fmt.Sprintf("%s[on%s] = %s\n", table, t.name, p.function())
	}
}

// files gives each text under the end of its file's name.
func (g *groupTexts) files() map[string]string {
	const header = "package kernel\n\n"
	imports := ""
	for _, pkg := range []string{"math", "math/bits"} {
		if strings.Contains(g.code[portable], path.Base(pkg)+".") {
			imports += fmt.Sprintf("import %q\n", pkg)
		}
	}
	assembly := func(targets ...*target) string {
		stubs, installs, checks := "", "", ""
		for _, t := range targets {
			stubs, installs = stubs+g.stubs[t], installs+g.installs[t]
		}
		for _, field := range slices.Sorted(maps.Keys(g.offsets)) {
			checks += fmt.Sprintf("_ = -(unsafe.Offsetof(%s) ^ %d)\n", field, g.offsets[field])
		}
		if checks != "" {
			checks = "import \"unsafe\"\n\n// These overflow when a field is no longer where the assembly reads it: run go generate.\nconst (\n" + checks + ")\n\n"
		}
		return header + checks + stubs + "\nfunc init() {\n" + installs + "}\n"
	}
	return map[string]string{
		".go":             header + imports + g.methods + g.code[portable],
		"_amd64.go":       assembly(avx2, avx512),
		"_arm64.go":       assembly(neon),
		"_avx2_amd64.s":   g.code[avx2][1:],
		"_avx512_amd64.s": g.code[avx512][1:],
		"_arm64.s":        g.code[neon][1:],
	}
}
