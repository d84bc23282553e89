// Package boundary has only tests. They hold the packages to the design that
// core/README.md describes, so that no new import can carry a secret to a screen.
package boundary
