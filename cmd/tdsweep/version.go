package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"tdsweep/pkg/td"
)

// version is the release. deploy/release.sh reads it from here.
var version = "0.2.0"

func init() { register(newVersionCommand) }

func newVersionCommand(*app) *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version and the kernel in use",
		Example: "  tdsweep version\n  GODEBUG=cpu.avx2=off tdsweep version   # with the portable kernel",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "tdsweep %s\nkernel %s, numerics %d\n%s\n", version, td.Kernel(), td.Numerics, describeBuild())
			return err
		},
	}
}

func describeBuild() string {
	build := fmt.Sprintf("%s %s/%s", runtime.Version(), runtime.GOOS, runtime.GOARCH)
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return build
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			build += fmt.Sprintf(", commit %.12s", setting.Value)
		}
	}
	if slices.Contains(info.Settings, debug.BuildSetting{Key: "vcs.modified", Value: "true"}) {
		build += " with changes"
	}
	if slices.Contains(info.Settings, debug.BuildSetting{Key: "CGO_ENABLED", Value: "0"}) {
		build += ", worker only (built without a C compiler)"
	}
	return build
}
