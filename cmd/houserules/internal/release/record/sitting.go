package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"houserules/cmd/houserules/internal/release"
)

// botTookPart matches a save with a bot in a seat, as the creator, or making a step.
var botTookPart = regexp.MustCompile(`"bot":"|"host_bot":true|"by":.*"bot":true`)

func recordSitting(program string, p plan) (release.Sitting, error) {
	var s release.Sitting
	seed := strconv.FormatUint(p.seed(), 10)
	asCreator := ""
	if creator := p.flag("--creator"); creator != "" && creator != "bot" {
		asCreator = "as " + creator + " "
	}

	s.Typed = release.Run{Files: p.files, Args: slices.Concat([]string{"play"}, p.args, []string{"--seed", seed, "--json", "--save", release.SaveFile})}
	written, err := recordRun(program, &s.Typed, p, append(p.lines, asCreator+"export "+release.ExportFile))
	if err != nil {
		return s, err
	}
	save := written[release.SaveFile]
	s.SaveOnly = p.saveOnly || botTookPart.MatchString(save)

	// Undo and redo reach positions that are in the save. New moves would let the bots choose.
	playOn := []string{asCreator + "undo", asCreator + "undo", asCreator + "redo"}
	if !botTookPart.MatchString(save) {
		playOn = append(playOn, "~12")
	}
	s.Save = release.Run{Files: map[string]string{release.SaveFile: save}, Args: []string{"resume", release.SaveFile, "--json", "--open"}}
	if _, err := recordRun(program, &s.Save, p, playOn); err != nil {
		return s, err
	}

	export, exported := written[release.ExportFile]
	if !exported {
		return s, nil
	}
	s.Export = release.Run{Files: map[string]string{release.ExportFile: export}, Args: []string{"play", release.ExportFile, "--seed", seed, "--json"}}
	if s.SaveOnly {
		_, err = recordRun(program, &s.Export, p, nil)
		return s, err
	}
	s.Export.Args = append(s.Export.Args, "--seats", p.flag("--seats"))
	_, err = recordRun(program, &s.Export, p, []string{"~8"})
	return s, err
}

// recordRun fills in a run's lines and answers, and returns the save and export
// that it wrote. The lines are picked in one run and recorded in another,
// because picking them takes lines that are not kept.
func recordRun(program string, run *release.Run, p plan, planned []string) (map[string]string, error) {
	scratch, err := os.MkdirTemp("", "sitting")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	picking, recording := filepath.Join(scratch, "picking"), filepath.Join(scratch, "recording")
	if err := errors.Join(os.Mkdir(picking, 0o700), os.Mkdir(recording, 0o700)); err != nil {
		return nil, err
	}

	cmd, err := run.Command(program, picking)
	if err != nil {
		return nil, err
	}
	if run.Lines, err = pickLines(cmd, planned, p); err != nil {
		return nil, err
	}
	if run.Answers, err = run.Play(program, recording); err != nil {
		return nil, err
	}

	written := map[string]string{}
	for _, name := range []string{release.SaveFile, release.ExportFile} {
		content, err := os.ReadFile(filepath.Join(recording, name))
		if err == nil {
			written[name] = string(content)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return written, nil
}
