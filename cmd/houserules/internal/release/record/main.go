// Command record plays the sittings of sittings.txtar with a released program,
// and keeps what it did. It is run by .ci/record-release.
//
// Usage:
//
//	record PROGRAM SOURCE FOLDER
//
// PROGRAM was built from the folder SOURCE. FOLDER must not exist yet.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 {
		log.Fatal("usage: record PROGRAM SOURCE FOLDER")
	}
	if err := recordRelease(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		log.Fatal(err)
	}
}

func recordRelease(program, source, folder string) error {
	plans, err := readPlans()
	if err != nil {
		return err
	}
	if err := requireEveryRuleset(plans, source); err != nil {
		return err
	}
	if err := os.Mkdir(folder, 0o755); err != nil {
		return err
	}
	if err := writeLuaNames(source, filepath.Join(folder, "lua-api.txt")); err != nil {
		return err
	}
	var failures []error
	for _, p := range plans {
		sitting, err := recordSitting(program, p)
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", p.name, err))
			continue
		}
		if err := sitting.Write(filepath.Join(folder, p.name+".json.gz")); err != nil {
			return err
		}
		fmt.Printf("%s: %d lines\n", p.name, len(sitting.Typed.Lines))
	}
	return errors.Join(failures...)
}
