package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// player picks the lines of a sitting, for all its people. It knows a game only by its answers.
type player struct {
	in      io.Writer
	out     *json.Decoder
	err     error // the first failure to reach the program; nothing is sent after it
	dice    *rand.Rand
	people  []string
	advised bool
	last    answer
	tried   map[string][]string // by seat, the moves that were legal at its last move
	lines   []string
}

type answer struct {
	Seat     string
	Question string
	Legal    []string
	Events   []string
}

// pickLines plays a plan's lines, and returns them with each ~N written out.
func pickLines(cmd *exec.Cmd, planned []string, sitting plan) ([]string, error) {
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	seats := strings.Split(sitting.flag("--seats"), ",")
	p := player{
		in: in, out: json.NewDecoder(out), dice: rand.New(rand.NewPCG(sitting.seed(), 0)), advised: sitting.advised, tried: map[string][]string{},
		people: slices.DeleteFunc(seats, func(seat string) bool { return strings.HasPrefix(seat, "bot") }),
	}
	p.err = p.out.Decode(&p.last)
	for _, line := range planned {
		if count, err := strconv.Atoi(strings.TrimPrefix(line, "~")); err == nil && line[0] == '~' {
			p.play(count)
		} else {
			p.enter(line)
		}
	}
	in.Close()
	if err := cmd.Wait(); err != nil {
		return nil, fmt.Errorf("%s: %w: %s", cmd, err, &complaints)
	}
	return p.lines, p.err
}

// play picks about count lines, or fewer if the game ends. It leaves no question open.
func (p *player) play(count int) {
	for picked := 0; picked < count || p.last.Question != ""; picked++ {
		if len(p.last.Legal) == 0 {
			return
		}
		switch roll := p.dice.IntN(100); {
		case roll < 2:
			p.enter("undo")
		case roll < 4:
			p.enter("undo")
			p.enter("redo")
		case roll < 10:
			p.tryOldMove()
		default:
			p.move()
		}
	}
}

// tryOldMove has anyone try a move that they once had. It may be out of turn, or refused.
func (p *player) tryOldMove() {
	person := p.pick(p.people)
	if moves := p.tried[person]; len(moves) > 0 {
		p.enter("as " + person + " " + p.pick(moves))
	}
}

func (p *player) move() {
	if p.last.Question == "" {
		p.tried[p.last.Seat] = p.last.Legal
	}
	// Games played wholly at random end at once or never.
	moves := p.last.Legal
	if p.dice.IntN(100) < 85 {
		if better := p.betterMoves(); len(better) > 0 {
			moves = better
		}
	}
	p.enter(p.pick(moves))
}

// betterMoves returns the move that "suggest" names, or else those that do more than a bare "draw" or "pass".
func (p *player) betterMoves() []string {
	moves := slices.Clone(p.last.Legal)
	if p.advised {
		advice := strings.Join(p.send("suggest").Events, " ")
		return slices.DeleteFunc(moves, func(move string) bool { return !strings.Contains(advice, move) })
	}
	return slices.DeleteFunc(moves, func(move string) bool { return !strings.Contains(move, " ") })
}

func (p *player) pick(from []string) string { return from[p.dice.IntN(len(from))] }

// enter types a line that is part of the sitting.
func (p *player) enter(line string) {
	p.lines = append(p.lines, line)
	p.last = p.send(line)
}

func (p *player) send(line string) (a answer) {
	if p.err == nil {
		_, p.err = fmt.Fprintln(p.in, line)
	}
	if p.err == nil {
		p.err = p.out.Decode(&a)
	}
	return a
}
