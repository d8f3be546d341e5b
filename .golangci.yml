version: "2"
linters:
  default: standard
  settings:
    staticcheck:
      # The kernels' descriptions are made to be read as a language of their own.
      dot-import-whitelist:
        - tdsweep/pkg/internal/kernel/gen/lang
formatters:
  enable: [gofmt]
