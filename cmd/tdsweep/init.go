package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tdsweep/examples"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
	"tdsweep/schema"
)

func init() { register(newInitCommand) }

const schemaFile = "tdsweep.schema.json"

func newInitCommand(*app) *cobra.Command {
	var output string
	var list, withSchema bool
	cmd := &cobra.Command{
		Use:   "init [EXAMPLE]",
		Short: "Write a commented spec to start from",
		Long:  "Write one of the example specs, quickstart unless another is named, into this folder.\nAn existing spec is never overwritten.",
		Example: `  tdsweep init
  tdsweep init --list
  tdsweep init own-problem -o study.yaml`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeExamples,
	}
	format := formatFlag(cmd)
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to this `FILE`, or - for stdout (default EXAMPLE.yaml)")
	cmd.Flags().BoolVar(&list, "list", false, "list the examples")
	cmd.Flags().BoolVar(&withSchema, "schema", false, "also write "+schemaFile+", which gives editors completion")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		all, err := examples.All()
		if err != nil {
			return err
		}
		if list {
			w := table.NewWriter(cmd.OutOrStdout(), *format, []string{"example", "about"})
			for _, example := range all {
				err = errors.Join(err, w.Row(example.Name, example.Summary))
			}
			return errors.Join(err, w.Close())
		}
		example, err := findExample(all, append(args, "quickstart")[0])
		if err != nil {
			return err
		}
		if output == "-" {
			_, err := fmt.Fprint(cmd.OutOrStdout(), example.Text)
			return err
		}
		path := cmp.Or(output, example.FileName())
		if err := saveExample(example, path, withSchema); err != nil {
			return err
		}
		cmd.PrintErrf("Wrote %s. Next: tdsweep run %[1]s\n", table.Printable(path))
		return nil
	}
	return cmd
}

func findExample(all []examples.Example, name string) (examples.Example, error) {
	name = strings.TrimSuffix(strings.ToLower(name), ".yaml")
	if i := slices.IndexFunc(all, func(e examples.Example) bool { return e.Name == name || e.FileName() == name+".yaml" }); i >= 0 {
		return all[i], nil
	}
	var names []string
	for _, example := range all {
		names = append(names, example.Name)
	}
	return examples.Example{}, usererr.Errorf("", 0, "there is no example %q%s (`tdsweep init --list` shows them all, and -o names the file)",
		name, usererr.DidYouMean(name, names))
}

// saveExample writes the spec, whose comments then name it as saved, and the files that go with it.
func saveExample(example examples.Example, path string, withSchema bool) error {
	queryPath, inRepository := strings.TrimSuffix(path, filepath.Ext(path))+".sql", "examples/"+example.Name
	saved := table.Printable(path)
	text := strings.NewReplacer(inRepository+".yaml", saved, example.FileName(), saved, inRepository+".sql", table.Printable(queryPath)).Replace(example.Text)
	if withSchema {
		text = "# yaml-language-server: $schema=" + schemaFile + "\n" + text
	}
	err := writeNewFile(path, text)
	if err == nil && example.Query != "" {
		if err = writeNewFile(queryPath, example.Query); err != nil {
			return errors.Join(err, os.Remove(path))
		}
	}
	if err == nil && withSchema {
		err = os.WriteFile(filepath.Join(filepath.Dir(path), schemaFile), schema.Spec, 0o666)
	}
	return err
}

func writeNewFile(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return usererr.Errorf(path, 0, "exists already, and is left as it is; choose another name with -o")
	} else if err != nil {
		return usererr.Errorf("", 0, "%v", err)
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

func completeExamples(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	all, err := examples.All()
	if err != nil || len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	var completions []cobra.Completion
	for _, example := range all {
		completions = append(completions, cobra.CompletionWithDesc(example.Name, example.Summary))
	}
	return completions, cobra.ShellCompDirectiveNoFileComp
}
