# See docs/architecture.md#releasing.
version: 2
project_name: codebreaker

before:
  hooks:
    - go run ./release/manual build
    - npm ci
    - rm -rf build/site
    - go run ./release/site build/site

builds:
  - main: ./cmd/codebreaker
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X codebreaker.example/codebreaker.git/internal/cli.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
    wrap_in_directory: true
    files:
      - README.md
      - docs
      - { src: build/NOTICES.txt, strip_parent: true }
      - { src: build/completions/*, dst: completions }
      - { src: build/man/*, dst: man }
  - id: site
    meta: true
    name_template: "{{ .ProjectName }}_{{ .Version }}_site"
    formats: [zip]
    files:
      - { src: build/site, dst: . }

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    section: games
    maintainer: Codebreaker <codebreaker@codebreaker.example>
    description: |-
      Mastermind in a terminal, a browser and over REST, with a coach
      Find the hidden code, then learn how perfect play would have done it.
    contents:
      - { src: build/man/*, dst: /usr/share/man/man1/ }
      - { src: build/completions/codebreaker.bash, dst: /usr/share/bash-completion/completions/codebreaker }
      - { src: build/completions/codebreaker.zsh, dst: /usr/share/zsh/vendor-completions/_codebreaker }
      - { src: build/completions/codebreaker.fish, dst: /usr/share/fish/vendor_completions.d/codebreaker.fish }
      - { src: release/codebreaker.service, dst: /usr/lib/systemd/system/codebreaker.service }
      - { src: README.md, dst: /usr/share/doc/codebreaker/README.md }
      - { src: build/NOTICES.txt, dst: /usr/share/doc/codebreaker/NOTICES.txt }
      - { src: docs, dst: /usr/share/doc/codebreaker/docs, type: tree }

checksum:
  name_template: checksums.txt

changelog:
  disable: true

release:
  disable: true # the project has no public host
