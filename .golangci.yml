version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - modernize
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  exclusions:
    presets: [std-error-handling]
  settings:
    # The import directions of docs/architecture.md. Tests may import anything.
    depguard:
      rules:
        game:
          files: ["**/internal/game/*.go", "!$test"]
          deny:
            - { pkg: codebreaker.example, desc: the rules stand alone }
            - { pkg: os, desc: the rules do no I/O }
            - { pkg: time, desc: the rules have no clock }
        engines:
          list-mode: lax
          files: ["**/internal/solver/*.go", "**/internal/store/*.go", "!$test"]
          allow: [codebreaker.example/codebreaker.git/internal/game]
          deny:
            - { pkg: codebreaker.example, desc: the solver and the store know only the rules }
        coach:
          list-mode: lax
          files: ["**/internal/coach/*.go", "!$test"]
          allow:
            - codebreaker.example/codebreaker.git/internal/game
            - codebreaker.example/codebreaker.git/internal/solver
          deny:
            - { pkg: codebreaker.example, desc: the coach must not be able to see a secret }
        play:
          list-mode: lax
          files: ["**/internal/play/*.go", "!$test"]
          allow:
            - codebreaker.example/codebreaker.git/internal/coach
            - codebreaker.example/codebreaker.git/internal/game
            - codebreaker.example/codebreaker.git/internal/solver
            - codebreaker.example/codebreaker.git/internal/store
          deny:
            - { pkg: codebreaker.example, desc: play knows no face }
        terminal:
          list-mode: lax
          files: ["**/internal/terminal/paint/*.go", "**/internal/terminal/prompt/*.go", "!$test"]
          allow:
            - codebreaker.example/codebreaker.git/internal/game
            - codebreaker.example/codebreaker.git/internal/terminal/paint
          deny:
            - { pkg: codebreaker.example, desc: painting and prompting know only the rules }
        tui:
          files: ["**/internal/terminal/tui/*.go", "**/internal/terminal/line/*.go", "!$test"]
          deny:
            - { pkg: codebreaker.example/codebreaker.git/internal/client, desc: a terminal face does not know where its player is }
        termtest:
          files: ["!$test"]
          deny:
            - { pkg: codebreaker.example/codebreaker.git/internal/terminal/termtest, desc: it is for tests }
        faces:
          files:
            - "**/internal/api/*.go"
            - "**/internal/terminal/assistant/*.go"
            - "**/internal/client/*.go"
            - "**/internal/terminal/line/*.go"
            - "**/internal/terminal/report/*.go"
            - "**/internal/server/*.go"
            - "**/internal/terminal/tui/*.go"
            - "**/internal/web/*.go"
            - "!$test"
          deny:
            - { pkg: codebreaker.example/codebreaker.git/internal/store, desc: "a face goes through play, which hides the secret" }
            - { pkg: codebreaker.example/codebreaker.git/internal/cli, desc: "cli wires the faces, not the other way round" }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
