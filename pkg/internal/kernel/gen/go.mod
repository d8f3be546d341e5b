module tdsweep/pkg/internal/kernel/gen

go 1.26.0
