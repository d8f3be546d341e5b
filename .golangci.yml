version: "2"
linters:
  default: standard
  settings:
    staticcheck:
      # avo's packages are made to be read as assembly.
      dot-import-whitelist:
        - github.com/mmcloughlin/avo/build
        - github.com/mmcloughlin/avo/operand
        - github.com/mmcloughlin/avo/reg
formatters:
  enable: [gofmt]
