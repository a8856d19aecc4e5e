// Package stress runs the built program under load, on loopback only: tests that crash it, and benchmarks
// that set it beside an empty program and a bare handler. The figures are in docs/performance.md.
package stress
