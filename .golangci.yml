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
        base:
          list-mode: lax
          files: ["**/internal/solver/*.go", "!$test"]
          allow:
            - codebreaker.example/codebreaker.git/internal/game
          deny:
            - { pkg: codebreaker.example, desc: the solver knows only the rules }
        store:
          list-mode: lax
          files: ["**/internal/store/*.go", "**/internal/history/*.go", "!$test"]
          allow:
            - codebreaker.example/codebreaker.git/internal/deduce
            - codebreaker.example/codebreaker.git/internal/game
            - codebreaker.example/codebreaker.git/internal/history
            - codebreaker.example/codebreaker.git/internal/play
          deny:
            - { pkg: codebreaker.example, desc: the store knows only what it keeps }
        coach:
          list-mode: lax
          files: ["**/internal/deduce/*.go", "**/internal/coach/*.go", "!$test"]
          allow:
            - codebreaker.example/codebreaker.git/internal/deduce
            - codebreaker.example/codebreaker.git/internal/game
            - codebreaker.example/codebreaker.git/internal/solver
          deny:
            - { pkg: codebreaker.example, desc: the coach returns facts and cannot see a secret }
        play:
          list-mode: lax
          files: ["**/internal/play/*.go", "**/internal/match/*.go", "**/internal/words/*.go", "**/internal/course/*.go", "**/internal/link/*.go", "!$test"]
          allow:
            - codebreaker.example/codebreaker.git/internal/match
            - codebreaker.example/codebreaker.git/internal/coach
            - codebreaker.example/codebreaker.git/internal/deduce
            - codebreaker.example/codebreaker.git/internal/game
            - codebreaker.example/codebreaker.git/internal/link
            - codebreaker.example/codebreaker.git/internal/play
            - codebreaker.example/codebreaker.git/internal/solver
            - codebreaker.example/codebreaker.git/internal/words
          deny:
            - { pkg: codebreaker.example, desc: play and words know no store and no front end }
        service:
          list-mode: lax
          files: ["**/internal/service/*.go", "!$test"]
          allow:
            - codebreaker.example/codebreaker.git/internal/coach
            - codebreaker.example/codebreaker.git/internal/deduce
            - codebreaker.example/codebreaker.git/internal/game
            - codebreaker.example/codebreaker.git/internal/history
            - codebreaker.example/codebreaker.git/internal/link
            - codebreaker.example/codebreaker.git/internal/play
            - codebreaker.example/codebreaker.git/internal/solver
            - codebreaker.example/codebreaker.git/internal/course
            - codebreaker.example/codebreaker.git/internal/ratelimit
            - codebreaker.example/codebreaker.git/internal/store$
            - codebreaker.example/codebreaker.git/internal/words
          deny:
            - { pkg: codebreaker.example, desc: the service knows no front end }
        wire:
          list-mode: lax
          files: ["**/internal/wire/*.go", "**/internal/client/*.go", "!$test"]
          allow:
            - codebreaker.example/codebreaker.git/internal/coach
            - codebreaker.example/codebreaker.git/internal/deduce
            - codebreaker.example/codebreaker.git/internal/game
            - codebreaker.example/codebreaker.git/internal/history
            - codebreaker.example/codebreaker.git/internal/link
            - codebreaker.example/codebreaker.git/internal/play
            - codebreaker.example/codebreaker.git/internal/solver
            - codebreaker.example/codebreaker.git/internal/wire
            - codebreaker.example/codebreaker.git/internal/words
          deny:
            - { pkg: codebreaker.example, desc: the client links no database driver and no HTTP framework }
        terminal:
          list-mode: lax
          files: ["**/internal/terminal/*/*.go", "!$test"]
          allow:
            - codebreaker.example/codebreaker.git/internal/coach
            - codebreaker.example/codebreaker.git/internal/deduce
            - codebreaker.example/codebreaker.git/internal/game
            - codebreaker.example/codebreaker.git/internal/match
            - codebreaker.example/codebreaker.git/internal/play
            - codebreaker.example/codebreaker.git/internal/solver
            - codebreaker.example/codebreaker.git/internal/terminal
            - codebreaker.example/codebreaker.git/internal/words
          deny:
            - { pkg: codebreaker.example, desc: a terminal front end does not know where its player is }
        termtest:
          files: ["!$test"]
          deny:
            - { pkg: codebreaker.example/codebreaker.git/internal/terminal/termtest, desc: it is for tests }
        hosted:
          files: ["**/internal/api/*.go", "**/internal/server/*.go", "**/internal/request/*.go", "**/internal/web/*.go", "!$test"]
          deny:
            - { pkg: codebreaker.example/codebreaker.git/internal/store, desc: "a front end goes through the service, which hides the secret" }
            - { pkg: codebreaker.example/codebreaker.git/internal/cli, desc: "cli wires the front ends, not the other way round" }
        site:
          files: ["**/internal/{web,request,service,store,offline}/*.go", "**/internal/offline/worker/*.go", "!$test"]
          deny:
            - { pkg: codebreaker.example/codebreaker.git/internal/api, desc: the site runs in a browser without the API }
            - { pkg: codebreaker.example/codebreaker.git/internal/server, desc: what only a host needs is handed to the site }
            - { pkg: codebreaker.example/codebreaker.git/internal/store/engines, desc: the site runs in a browser without the drivers }
            - { pkg: github.com/danielgtaylor, desc: the site runs in a browser without huma }
            - { pkg: github.com/jackc, desc: the site runs in a browser without the drivers }
            - { pkg: github.com/tdewolff, desc: the minifier is handed to the site }
            - { pkg: modernc.org, desc: the site runs in a browser without the drivers }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
